// What lives in the lagoon, and the sand under it. All of it is dense medium. The clock and the waves are in ../water.glsl.

struct Matter {
    float density;
    vec3 colour;
    float shading;
};

const float SOLID = 260.0;
const vec3 GOLDFISH = vec3(1, 0.17, 0.008), PEARL = vec3(1, 0.88, 0.72);
const vec3 BODY = vec3(0.075, 0.125, 0.22);

// One fish, and its smaller twin across a circle that rises and falls. It swims along Z, and w tells the two apart.
vec4 inFish(vec3 p) {
    vec2 heading = normalize(wave(vec4(0, 0.5 * PI, 0, 0) + 3.0 * phase() + 1.1).xy);
    vec2 ring = mat2(heading.y, -heading.x, heading) * p.xz;
    float twin = sign(ring.x);
    vec3 q = vec3(abs(ring.x) - 0.42, p.y + 0.08 + 0.2 * twin + 0.15 * p.x, twin * ring.y - 0.08) * (1.1 - 0.15 * twin);
    q.x += 0.5 * q.z * q.z + 0.16 * min(q.z, 0.0) * wave(vec4(9.0 * q.z + 50.0 * phase())).x;
    return vec4(q, twin);
}

Matter goldfish(vec3 q, float twin, float light) {
    // The body narrows towards the tail.
    vec3 onBody = q / (BODY * vec3(vec2(1.0 + 1.6 * min(q.z, 0.0)), 1));
    vec3 normal = normalize(onBody / BODY + vec3(0, 1e-9, 0));
    float patches = smoothstep(0.52, 0.56, valueNoise(q.zy * 11.0 + 5.0 * twin) - 0.25 * normal.y - 0.1 * twin);
    vec2 scales = fract(mat2(26, 26, -30, 30) * q.zy);
    vec3 skin = mix(mix(GOLDFISH, vec3(1, 0.5, 0.05), 1.0 - smoothstep(-0.9, 0.3, normal.y)), PEARL, patches);
    skin *= 1.0 - 0.3 * smoothstep(0.55, 1.0, max(1.0 - scales.x, 1.0 - scales.y)) * step(q.z, 0.09);
    skin *= 0.55 + 0.45 * smoothstep(0.0, 0.008, abs(length(q.zy - vec2(0.21, 0)) - 0.115));  // the gill
    float fromEye = length(q.zy - vec2(0.15, 0.028));
    skin = fromEye < 0.019 ? vec3(0.003) : fromEye < 0.028 ? vec3(1, 0.9, 0.55) : skin;
    skin = length(q.zy - vec2(0.155, 0.036)) < 0.006 ? vec3(2) : skin;
    if (dot(onBody, onBody) < 1.0) return Matter(fish * SOLID, skin, 0.42 + 0.36 * normal.y + 0.9 * light * max(normal.y, 0.0));

    // The fins are veils, with rays that fan out from their roots.
    vec2 fan = q.zy + vec2(0.15, 0);
    float spread = abs(fan.y) / max(-fan.x, 1e-3), reach = length(fan);
    bool tail = abs(q.x) < 0.022 && spread < 0.85 && reach < 0.17 + 0.17 * spread;
    bool back = abs(q.x) < 0.018 && q.y > 0.0 && q.z < 0.08 && q.y < 0.21 - 9.0 * (q.z + 0.02) * (q.z + 0.02) && q.z > -0.1 - 0.2 * q.y;
    bool belly = abs(abs(q.x) + 0.45 * q.y) < 0.02 && length(vec2(q.z + 0.02 - 0.7 * (q.y + 0.13), q.y + 0.14) / vec2(0.04, 0.065)) < 1.0;
    float rays = 0.75 + 0.25 * wave(vec4(tail ? 38.0 * spread : 170.0 * (q.z + 0.5 * q.y))).x;
    vec3 veil = mix(GOLDFISH, PEARL, 0.7 * smoothstep(0.12, 0.3, tail ? reach : 1.3 * abs(q.y)));
    return Matter(tail || back || belly ? 60.0 * fish * rays : 0.0, veil * rays, 0.7);
}

float dunes(vec2 p) { return -0.8 - 0.07 * p.y + 0.05 * p.x * p.y + 0.025 * wave(vec4(4.0 * p.x + 3.0 * p.y)).x; }

// Its top is rippled, and has the caustics and a starfish. Below that it lies in strata, as the cut sides show.
Matter sand(vec3 p, float under, float light) {
    float grain = valueNoise(110.0 * p), ripple = wave(vec4(52.0 * p.x + 21.0 * p.z + 9.0 * valueNoise(3.0 * p.xz))).x;
    float strata = valueNoise(vec2(70.0 * under, 2.0 * (p.x + p.z)));
    float top = 1.0 - smoothstep(0.012, 0.022, under);
    vec3 colour = mix(mix(vec3(0.2, 0.12, 0.055), vec3(0.6, 0.43, 0.22), strata), vec3(0.85, 0.7, 0.42) * (0.9 + 0.1 * ripple), top);
    vec2 arm = repeatedRound(p.xz - vec2(0.25, 0.4), 5.0);
    colour = top > 0.5 && abs(arm.y) < 0.3 * (0.17 - arm.x) ? vec3(0.8, 0.06, 0.04) * (1.2 - 12.0 * abs(arm.y)) : colour;
    return Matter(SOLID, colour * (0.75 + 0.5 * grain), 0.3 + 2.2 * top * light);
}

// Blades of weed stand on a grid, tall at the back and absent at the front. They lean together in the current.
Matter weed(vec3 p, float height) {
    vec4 bend = wave(vec4(5, 7, 13, 0) * p.y + vec4(9, 11, 14, 0) * phase() + 3.0 * p.x);
    vec2 place = (p.xz + height * (0.06 * bend.xy + 0.02 * bend.z)) / 0.16, inCell = (fract(place) - 0.5) * 0.16;
    vec2 root = (floor(place) + 0.5) * 0.16;
    float random = hash(ivec2(floor(place)));
    float tall = (0.25 + 1.15 * random) * smoothstep(0.72, 0.95, length(root - vec2(0.05, 0.2))) * step(max(abs(root.x), abs(root.y)), 0.74);
    float along = height / (tall + 1e-4), width = 0.036 * sqrt(max(1.0 - along * along, 0.0));
    float aside = length(inCell) / (width + 1e-6);
    vec3 green = mix(vec3(0.01, 0.12, 0.04), mix(vec3(0.1, 0.6, 0.12), vec3(0.55, 0.65, 0.06), random), min(along, 1.0));
    return Matter(aside < 1.0 ? 90.0 : 0.0, green, 0.5 + 6.0 * inCell.x);
}

// Each loop runs once or not at all. Without a GPU, that saves work where an `if` would not.
Matter matterAt(vec3 p, float light) {
    Matter here = Matter(0.0, vec3(0), 0.0);
    float height = p.y - dunes(p.xz);
    vec4 q = inFish(p);
    for (bool near = height < 5.0 * (length(p.xz - vec2(0.05, 0.2)) - 0.62) && abs(height - 0.7) < 0.7; near; near = false) here = weed(p, height);
    for (bool near = length((q.xyz + vec3(0, 0, 0.1)) / vec3(0.13, 0.33, 0.44)) < 1.0; near; near = false) {
        Matter swimmer = goldfish(q.xyz, q.w, light);
        if (swimmer.density > 0.0) here = swimmer;
    }
    for (bool near = height < 0.0; near; near = false) here = sand(p, -height, light);
    return here;
}
