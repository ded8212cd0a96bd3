// The garden's surfaces, and the light on them.
#include "distance.glsl"
#include "garden.glsl"
#include "leaves.glsl"

// The distance to the nearest joint between stones, and a random number for the stone.
vec2 stones(vec2 p) {
    vec2 nearest = vec2(9);
    float which = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 cell = floor(p - 0.5) + vec2(i & 1, i >> 1);
        vec3 random = threeRandoms(ivec3(cell, 0));
        float away = distance(p, cell + 0.22 + 0.56 * random.xy);
        which = away < nearest.x ? random.z : which;
        nearest = vec2(min(away, nearest.x), min(max(away, nearest.x), nearest.y));
    }
    return vec2(nearest.y - nearest.x, which);
}

// The share of the sun that passes a rod. Rods stand in for the garden, and spare a second march.
float pastRod(vec3 p, vec3 from, vec3 along, float radius) {
    vec3 start = from - p, across = along - sun * dot(along, sun);
    vec3 nearest = start + along * clamp(-dot(start, across) / (dot(across, across) + 1e-6), 0.0, 1.0);
    float t = dot(nearest, sun), blur = 0.02 + 0.012 * abs(t);
    return t < 2.0 * radius ? 1.0 : smoothstep(-blur, blur, length(nearest - t * sun) - radius);
}

float sunReaching(vec3 p) {
    vec2 crown = spanIn(CROWN, 0.85 * CROWN_SIZE, p, sun);
    float dapple = 1.0 - smoothstep(0.0, 1.0, (crown.y - crown.x) * valueNoise(4.0 * (p + crown.x * sun).xz));
    return dapple * pastRod(p, TREE, vec3(0.35, 2.6, 0), 0.16) * pastRod(p, LANTERN, vec3(0, 1, 0), 0.14) *
           pastRod(p, LANTERN + vec3(0, 0.95, 0), vec3(0, 0.25, 0), 0.25) *
           pastRod(p, vec3(1.55, 0, 0), vec3(0, 3.6, 0), 0.15) * pastRod(p, vec3(-1.55, 0, 0), vec3(0, 3.6, 0), 0.15) *
           pastRod(p, vec3(-2.3, 3.65, 0), vec3(4.6, 0, 0), 0.17);
}

float offPath(vec3 p) { return abs(p.x - pathMiddle(p.z)) - 1.3 + 0.65 * smoothstep(0.0, 2.2, abs(p.z)); }

// Grass, as slices through its blades from the tips down. Gives the height where the ray meets one, from 0 to 1.
float grassHeight(vec3 p, vec3 direction, float lushness) {
    vec2 lean = 0.075 * direction.xz / max(-direction.y, 0.25);
    float height = lushness;
    for (; height > 0.0; height -= 0.09) {
        vec2 place = mat2(36, 27, -27, 36) * (p.xz - height * lean) + 1.5 * height * height;
        vec3 random = threeRandoms(ivec3(floor(place), 2));
        if (length(fract(place) - 0.3 - 0.4 * random.xy) < 0.75 * (lushness * random.z - height) + 0.06) break;
    }
    return max(height, 0.0);
}

// Flagstones, grass, shingle at the water's edge, and fallen leaves. Alpha is how much it gleams.
vec4 groundColour(vec3 p, vec3 direction, float grain, bool seen) {
    float verge = offPath(p) + 0.5 * (grain - 0.5), shore = p.y - WATER - 0.25 * grain + 0.05;
    bool paved = verge < 0.0 && shore > 0.0;
    vec2 stone = stones(p.xz * (paved ? 2.1 : 9.0));
    float face = paved ? smoothstep(0.02, 0.09, stone.x + 0.2 * grain - 0.11) : smoothstep(0.0, 0.35, stone.x);
    vec3 rock = mix(vec3(0.05, 0.06, 0.07), vec3(0.16, 0.14, 0.12), stone.y) * (0.2 + 1.6 * grain);
    vec4 colour = mix(vec4(0.012, 0.022, 0.006, 0), vec4(rock, 0.25 + 0.4 * stone.y), face);
    colour *= 1.0 - smoothstep(0.0, 0.05, min(verge, shore));

    float lushness = seen ? smoothstep(-0.05, 0.12, min(verge, 2.0 * shore)) * (0.45 + grain) : 0.0;
    float blade = grassHeight(p, direction, lushness);
    vec3 green = mix(vec3(0.05, 0.17, 0.03), vec3(0.3, 0.33, 0.04), valueNoise(0.9 * p.xz));
    if (blade > 0.0 || min(verge, shore) > 0.03) colour = vec4(green * (0.08 + blade * (0.4 + 1.6 * blade)), 0);

    vec2 place = rotation(0.5) * p.xz * 5.0;
    vec3 random = threeRandoms(ivec3(floor(place), 1));
    vec2 turn = normalize(random.xy - 0.4999), onLeaf = (fract(place) - 0.35 - 0.3 * random.xy) / 0.36;
    bool fallen = random.z * (3.0 + dot(p - TREE, p - TREE)) < 3.0 && blade < 0.5;
    fallen = fallen && leafOutline(mat2(turn, -turn.y, turn.x) * onLeaf) < 0.0;
    return fallen ? vec4(autumn(fract(9.0 * random.y)) * (0.4 + grain), 0.05) : colour;
}

vec3 shadeGarden(vec3 p, vec3 direction, bool hit) {
    float toGate = gates(p), toTrunk = trunk(p), toThing = min(min(toGate, toTrunk), min(lantern(p), rocks(p)));
    bool onGround = distanceTo(GROUND, p) < toThing;
    vec3 normal = vec3(0, 1e-9, 0);
    for (int i = 0; i < 4 && hit && !onGround; ++i) {
        vec3 corner = vec3(ivec3(9, 12, 10) >> i & 1) * 2.0 - 1.0;
        normal += corner * garden(p + 0.004 * corner);
    }
    vec2 slope = (ground(p.xz) - vec2(ground(p.xz + vec2(0.1, 0)), ground(p.xz + vec2(0, 0.1)))) / 0.1;
    normal = normalize(onGround ? vec3(slope.x, 1, slope.y) : normal);

    float grain = 0.0;
    vec3 q = p * (toThing == toTrunk && !onGround ? vec3(20, 3, 20) : vec3(4));
    for (float weight = 0.4; weight > 0.08 && hit; weight *= 0.65, q = 2.9 * q.yzx) {
        grain += 1.05 * weight * valueNoise(q);
    }
    float moss = smoothstep(0.95, 1.1, grain + 0.55 * normal.y) * smoothstep(0.1, 0.25, p.y - WATER);
    vec4 surface = mix(vec4(0.14, 0.135, 0.13, 0.4), vec4(0.06, 0.11, 0.015, 0), moss);
    if (toThing == toTrunk) surface = vec4(0.05, 0.032, 0.022, 0.15);
    surface.rgb *= 0.15 + 3.0 * grain * grain;
    // The gates are lacquered vermilion, with black feet and caps.
    vec3 onGate = inGate(p).xyz;
    bool black = onGate.y < 0.45 || onGate.y > 3.66 + 0.04 * onGate.x * onGate.x;
    if (toThing == toGate) surface = vec4(black ? vec3(0.015) : vec3(0.42, 0.03, 0.012) * (0.65 + 0.7 * grain), 0.2);
    if (onGround) surface = groundColour(p, direction, grain, hit && onGround);

    float lit = sunReaching(p), open = onGround ? 0.3 + 0.7 * smoothstep(0.0, 0.5, toThing) : 1.0;
    vec3 toFlame = LANTERN + vec3(0, 1, 0) - p;
    // Blades and grit stand up from the ground, and catch more of a low sun than it does.
    vec3 light = sunlight * lit * max(0.7 * dot(normal, sun) + (onGround ? 0.25 : 0.15) * grain + 0.03, 0.0);
    light += open * (skylight * (0.8 + 0.3 * normal.y) + 0.05 * sunlight);
    light += FLAME * 2.0 * max(dot(normal, normalize(toFlame)), 0.0) / (0.1 + dot(toFlame, toFlame));
    float grazing = pow(clamp(1.0 + dot(normal, direction), 0.0, 1.0), 4.0) * 3.0 * grain * grain;
    light = surface.rgb * light + surface.a * grazing * (0.3 + 0.7 * lit) * airlight(reflect(direction, normal));

    vec3 pane = abs(toFlame);
    bool paper = max(pane.x, pane.z) < 0.2 && max(pane.y, min(pane.x, pane.z)) < 0.11 && min(pane.x, pane.z) > 0.008;
    return paper ? FLAME * 0.003 / (dot(pane, pane) * dot(pane, pane)) : light;
}
