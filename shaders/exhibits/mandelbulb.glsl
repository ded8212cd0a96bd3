#pragma title "Mandelbulb"
#pragma about "Mandelbrot's rule on a globe: multiply latitude and longitude by eight, and each bud grows buds."
#pragma bounds 1
#pragma foot -0.86, 0.9

uniform int power = 8;       // [3, 12] Power
uniform int iterations = 9;  // [3, 12] Iterations
uniform float bloom = 0.0;   // [-3.14, 3.14] Shift in latitude
uniform float twist = 0.0;   // [-3.14, 3.14] Shift in longitude

// Multiplying complex numbers adds their angles. So a vec4 holds two of them, latitude in xy and longitude in zw,
// and a round needs no trigonometry.
vec4 times(vec4 a, vec4 b) { return a.xxzz * b + a.yyww * vec4(-b.y, b.x, -b.w, b.z); }
vec4 shifts() { return vec4(cos(bloom), sin(bloom), cos(twist), sin(twist)); }

// One round. xyz is the point, and w how much space has been stretched around it.
vec4 grow(vec4 z, vec3 p, vec4 shift) {
    float fromAxis = sqrt(dot(z.xz, z.xz) + 1e-20);
    // The latitude's number is as long as the point, so the same power raises the radius.
    vec4 angles = vec4(z.y, fromAxis, z.xz * (1.0 / fromAxis));
    vec4 raised = shift;
    for (int bit = 1; bit <= 8; bit *= 2) {
        raised = mix(raised, times(raised, angles), bvec4(power & bit));
        angles = times(angles, angles);
    }
    float stretch = float(power) * sqrt(dot(raised.xy, raised.xy) / (dot(z.xyz, z.xyz) + 1e-20));
    // Near the centre a round flattens space. Counting that would make the surface seem further than it is.
    return vec4(raised.y * raised.z, raised.x, raised.y * raised.w, max(stretch, 1.0) * z.w) + vec4(p, 1.0);
}

// Whatever starts further out than this escapes. Measured in it, the bulb always fits its box.
float reach() { return exp2(1.0 / float(power - 1)); }

float sdf(vec3 p) {
    p *= reach();
    vec4 z = vec4(p, 1.0), shift = shifts();
    for (int i = 0; i < iterations; ++i) {
        z = grow(z, p, shift);
        // It has escaped, or more rounds would only carve what is too fine to see.
        if (dot(z.xyz, z.xyz) > 4.0 || z.w * detailSize > 6.0) break;
    }
    float radius = length(z.xyz) + 1e-10;
    // Near the surface the estimate is too shy, so rays would stop short and round the finest buds off. A part of a pixel
    // takes them closer. From far away it is too bold.
    return min(0.6 * radius * log(radius) / (z.w * reach()) + 0.2 * detailSize, 0.3);
}

// Gold wherever a bud stands far out, and blue enamel in the hollows, engraved with the contours of the second round.
// A round that lands near the centre is in a crease, and inks it, at every scale down to the pixel.
Material material(vec3 p) {
    vec3 start = p * reach();
    vec4 z = vec4(start, 1.0), shift = shifts();
    float nearCentre = 9.0, lit = 1.0, engraved = 1.0;
    for (int i = 0; i < 6 && dot(z.xyz, z.xyz) < 4.0; ++i) {
        z = grow(z, start, shift);
        float radius = length(z.xyz), pixel = z.w * detailSize + 1e-6, shown = 1.0 - smoothstep(0.25, 0.9, pixel);
        nearCentre = i < 3 ? min(nearCentre, radius) : nearCentre;
        lit *= mix(1.0, 0.22 + 0.78 * smoothstep(0.55, 0.95, radius), shown);
        engraved += i == 1 ? 0.85 * cos(60.0 * radius) * (1.0 - smoothstep(0.05, 0.2, pixel)) : 0.0;
    }
    float standsOut = 0.9 * length(start) + 0.5 * (nearCentre - 0.95), blur = 0.01 + 3.0 * detailSize;
    float gilt = smoothstep(0.795 - blur, 0.795 + blur, standsOut);
    vec3 enamel = mix(vec3(0.002, 0.02, 0.09), vec3(0.02, 0.55, 0.7), smoothstep(0.58, 0.8, standsOut));
    vec3 gold = mix(vec3(1, 0.62, 0.16), vec3(1, 0.8, 0.38), smoothstep(0.85, 0.97, standsOut));
    return Material(mix(enamel * engraved, gold, gilt) * lit, 0.33, mix(0.4, 0.85, gilt), vec3(0));
}
