#pragma title "Mandelbox"
#pragma about "Fold space at the walls of a box, turn it inside out through a sphere, enlarge it, and begin again."
#pragma bounds 2

uniform float scale = -2.0;        // [-3, -1.5] Scale
uniform float minRadius2 = 0.5;    // [0.1, 1] Inner radius, squared
uniform float fixedRadius2 = 1.5;  // [1, 2] Outer radius, squared
uniform float foldLimit = 1.0;     // [0.7, 1.3] Fold limit
uniform int iterations = 15;       // [1, 30] Iterations

// One round. xyz is the point, and w how much space has been stretched around it.
vec4 fold(vec4 z, vec3 p) {
    z.xyz = abs(z.xyz + foldLimit) - abs(z.xyz - foldLimit) - z.xyz;
    float stretch = scale * fixedRadius2 / clamp(dot(z.xyz, z.xyz), minRadius2, fixedRadius2);
    return z * vec4(vec3(stretch), abs(stretch)) + vec4(p, 1.0);
}

// With a negative scale the set fills a cube of twice the fold limit. Measured in that limit, it always fits its box.
float sdf(vec3 p) {
    p *= foldLimit;
    vec4 z = vec4(p, 1.0);
    // Fifteen rounds carve all that shows from the floor of the hall. A dive gets as many more as it can see.
    int rounds = iterations >= 15 && detailSize > 0.0 ? 48 : iterations;
    for (int i = 0; i < rounds; ++i) {
        z = fold(z, p);
        // More rounds would only carve what is too fine to see.
        if (z.w * detailSize > 12.0) break;
    }
    return length(z.xyz) / (z.w * foldLimit);
}

// Coloured by how near the first few rounds come to the centre and to the axes.
Material material(vec3 p) {
    p *= foldLimit;
    vec4 z = vec4(p, 1.0);
    float nearCentre = 9.0, nearAxis = 9.0;
    for (int i = 0; i < 5; ++i) {
        z = fold(z, p);
        nearCentre = min(nearCentre, dot(z.xyz, z.xyz));
        nearAxis = min(nearAxis, abs(z.x * z.y * z.z));
    }
    float gilt = 1.0 - smoothstep(0.05, 0.25, nearAxis);
    float patina = 1.0 - smoothstep(0.5, 1.6, nearCentre);
    vec3 colour = mix(vec3(1.0, 0.8, 0.6), vec3(1.0, 0.6, 0.22), gilt);
    colour = mix(colour, vec3(0.1, 0.42, 0.45), patina);
    return Material(0.75 * colour, mix(0.6, 0.42, gilt), 0.5 * gilt * (1.0 - patina), vec3(0));
}
