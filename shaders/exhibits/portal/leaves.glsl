// The maple's leaves.
#include "setting.glsl"

// Below 0 within a maple leaf of radius 1. The polynomial is the cosine of five times the angle.
float leafOutline(vec2 p) {
    float radius = length(p) + 1e-6, c = p.x / radius;
    float lobes = c * (5.0 + c * c * (16.0 * c * c - 20.0));
    return radius - (0.85 + 0.15 * c) * (1.0 - 0.36 * sqrt(max(1.0 - lobes, 0.0)));
}

vec3 autumn(float age) { return mix(vec3(0.36, 0.012, 0.012), vec3(0.8, 0.24, 0.02), age * age); }

// The crown is a grid with at most one leaf in each cell, which the ray visits in order.
float marchLeaves(vec3 origin, vec3 direction, float end, inout vec3 light) {
    const float CELL = 0.15;
    vec2 span = spanIn(CROWN, CROWN_SIZE, origin, direction);
    end = min(end, span.y);
    vec3 perUnit = CELL / max(abs(direction), 1e-6), ahead = step(0.0, direction);
    vec3 start = (origin + span.x * direction) / CELL, cell = floor(start);
    vec3 walls = span.x + abs(cell + ahead - start) * perUnit, random, offset;
    float t = span.x, hit = FAR;
    for (int i = 0; i < 56 && t < end && hit == FAR; ++i) {
        random = threeRandoms(ivec3(cell));
        vec3 centre = (cell + 0.5) * CELL, normal = random - 0.5;
        offset = (centre - CROWN) / CROWN_SIZE;
        // Leaves gather in tiers, and thin out before the ellipsoid would cut them.
        vec3 tiers = abs(fract(vec3(0.5, 1.25, 0.5) * centre + vec3(0.2, 0.12, 0.25) * centre.zxy) - 0.5);
        float sparse = 0.3 * fract(31.0 * random.x) + dot(tiers, vec3(0.8, 2.0, 0.8));
        bool grows = dot(offset, offset) + max(sparse, 0.55) < 1.4 && sparse < 1.1;
        centre += 0.25 * CELL * normal.yzx;
        float meets = dot(centre - origin, normal) / dot(direction, normal);
        vec3 onLeaf = (origin + meets * direction - centre) / (0.52 * CELL);
        float down = -onLeaf.y * length(normal) / (length(normal.xz) + 1e-6);
        vec2 flattened = vec2(down, sqrt(max(dot(onLeaf, onLeaf) - down * down, 0.0)));
        if (grows && meets > 0.0 && meets < end && leafOutline(flattened) < 0.0) hit = meets;

        t = min(walls.x, min(walls.y, walls.z));
        vec3 crossed = step(walls, vec3(t));
        walls += crossed * perUnit;
        cell += crossed * (2.0 * ahead - 1.0);
    }
    // Leaves are thin, so they glow most against the sun.
    float outer = smoothstep(-0.9, 0.8, dot(offset, sun) + 0.8 * offset.y);
    float glow = (0.06 + outer * outer) * abs(dot(normalize(random - 0.5), sun)) * (0.75 + 0.35 * dot(direction, sun));
    if (hit < FAR) light = autumn(0.6 * fract(17.0 * random.y) + 0.4 * outer) * (skylight + sunlight * glow);
    return hit;
}
