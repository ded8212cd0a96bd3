#pragma title "The Far Shore"
#pragma about "There is nothing behind this wall but a formula for every ray that meets it: step through, and look back."
#pragma aspect 0.9
#pragma bounds 1.4
#pragma period 600
#include "lib/colour.glsl"
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

// An islet in a mountain lake. Each part is traced in the cheapest way that suits it: the garden as a distance field,
// the leaves through a grid, the water as a plane, the woods as rings and the mountains as a height field.
// Lengths are in metres, and heights count from the threshold.

uniform float sunHeight = 5.5;   // [-2, 35] Height of the sun, in degrees
uniform float sunBearing = 2.0;  // [-180, 180] Bearing of the sun, in degrees
uniform float haze = 1.0;        // [0.2, 3] Haze
uniform float cloudCover = 0.5;  // [0, 1] Clouds
uniform float breeze = 0.35;     // [0, 1] Breeze on the water

const vec3 THRESHOLD = vec3(0, -1.4, 0);
const float WATER = -0.3, FAR = 1e4;
const vec3 TREE = vec3(-3.3, 0, -5.2), CROWN = vec3(-2.7, 3.5, -5.2), CROWN_SIZE = vec3(2.7, 1.3, 2.3);
const vec3 LANTERN = vec3(1.75, -0.1, -4.3), GREAT_GATE = vec3(0.9, WATER, -25);
const vec3 FLAME = vec3(1, 0.42, 0.1);

vec3 sun, sunlight, skylight;
vec2 drift;  // goes round the unit circle once in a period, so that the clock wraps without a jump

void setTheHour() {
    float height = radians(sunHeight), bearing = radians(sunBearing), day = smoothstep(-7.0, 6.0, sunHeight);
    sun = vec3(sin(bearing) * cos(height), sin(height), -cos(bearing) * cos(height));
    // A low sun shines through more air, which scatters away its blue first.
    sunlight = 3.6 * day * exp(-vec3(0.02, 0.125, 0.3) / (max(sun.y, 0.0) + 0.075));
    skylight = day * mix(vec3(0.2, 0.24, 0.38), vec3(0.25, 0.4, 0.7), smoothstep(0.1, 0.5, sun.y));
    drift = rotation(TAU * uTime / 600.0)[0];
}

// ---- The distance

vec3 airlight(vec3 direction) {
    float aside = 1.0 - dot(direction, sun), low = exp(-5.0 * abs(direction.y));
    vec3 air = skylight * mix(vec3(0.28, 0.55, 0.8), vec3(1.5, 1.15, 0.95), low);
    return air + sunlight * (low * (0.035 + 0.3 / (1.0 + 14.0 * aside)) + 0.3 / (1.0 + 260.0 * aside));
}

vec3 sky(vec3 direction) {
    float aside = 1.0 - dot(direction, sun);
    vec3 light = airlight(direction) + sunlight * (12.0 - 12.0 * smoothstep(7e-5, 1e-4, aside) + 1.0 / (1.0 + 4e3 * aside));
    vec2 p = direction.xz / (direction.y + 0.09) * vec2(0.8, 1.3) + 2.0 * drift + vec2(3, 8);
    float density = fractalNoise(p, 6), depth = density - mix(0.8, 0.25, cloudCover);
    // Where the cloud thins towards the sun, it is lit.
    float lit = smoothstep(-0.1, 0.2, density - fractalNoise(p + 0.25 * sun.xz, 3)) * exp(-4.0 * max(depth, 0.0));
    vec3 cloud = skylight * vec3(0.85, 0.62, 0.62) + sunlight * (0.04 + lit) * (0.3 + 0.9 / (1.0 + 16.0 * aside));
    return mix(light, cloud, smoothstep(0.0, 0.16, depth) * smoothstep(0.04, 0.2, direction.y));
}

// In kilometres. Folded noise makes ridges, each octave roughens the heights of the last, and a valley lets the sun in.
float mountains(vec2 p, int octaves) {
    float valley = abs(p.x - 0.2 - 0.45 * sin(0.8 * p.y));
    float scale = smoothstep(0.7, 3.2, length(p)) * (0.22 + 0.78 * smoothstep(0.0, 1.7, valley));
    float sum = 0.0, weight = 0.72;
    p = 0.55 * p + vec2(11.3, 4.1);
    for (int i = 0; i < octaves; ++i) {
        float ridge = 1.0 - abs(2.0 * valueNoise(p) - 1.0);
        sum += weight * ridge * ridge;
        weight *= 0.3 + 0.2 * ridge;
        p = mat2(1.7, 1.2, -1.2, 1.7) * p + 3.7;
    }
    return scale * sum - 0.01;
}

vec3 mountainsBefore(vec3 behind, vec3 direction, inout float reach) {
    float t = 0.9, end = min(11.0, 1.25 / max(direction.y, 0.01)), gap = 1.0;
    for (int i = 0; i < 40 && t < end && gap > 0.002 * t; ++i) {
        gap = t * direction.y - mountains(t * direction.xz, 5);
        t += 1.1 * gap + 0.005 * t;
    }
    bool hit = t < end;
    vec3 p = t * direction, heights = vec3(0);
    for (int i = 0; i < 3 && hit; ++i) {
        heights = vec3(heights.yz, mountains(p.xz + 0.004 * vec2(i == 0, i == 1), hit ? 8 : 0));
    }
    vec3 normal = normalize(vec3(heights.z - heights.x, 0.004, heights.z - heights.y));
    float snow = smoothstep(0.0, 0.08, p.y + 0.75 * normal.y - 1.08);
    vec3 colour = mix(mix(vec3(0.03, 0.06, 0.04), vec3(0.14, 0.12, 0.12), smoothstep(0.1, 0.45, p.y)), vec3(0.9), snow);
    // The valleys lie in shadow while the peaks still glow.
    float lit = max(dot(normal, sun) + 0.2, 0.0) * smoothstep(0.2, 0.7, p.y + 1.5 * sun.y);
    vec3 light = colour * (sunlight * lit + skylight * (0.5 + 0.5 * normal.y));
    vec3 clear = exp(-haze * t * (vec3(0.04, 0.055, 0.085) + 0.22 * exp(-7.0 * p.y)));
    reach = hit ? 1e3 * t : reach;
    return hit ? mix(0.85 * airlight(direction), light, clear) : behind;
}

// Headlands of firs, each a silhouette on a ring round the islet. Mist lies at their feet.
vec3 woodsBefore(vec3 behind, vec3 origin, vec3 direction, inout float reach) {
    vec3 mist = 0.7 * airlight(direction);
    float level = dot(direction.xz, direction.xz) + 1e-6, along = dot(origin.xz, direction.xz);
    for (float radius = 640.0; radius > 150.0 && direction.y < 0.25; radius *= 0.55) {
        float t = (sqrt(max(along * along + level * (radius * radius - dot(origin.xz, origin.xz)), 0.0)) - along) / level;
        vec3 p = origin + t * direction;
        float bearing = atan(p.x, -p.z), y = abs(p.y - WATER);
        float land = smoothstep(0.05, 0.5, abs(bearing - 0.03) - 12.0 / radius + 0.03);
        land *= smoothstep(0.15, 0.7, valueNoise(2.5 * p.xz / radius + radius));
        float top = 0.0;
        for (int row = 0; row < 3; ++row) {
            float place = bearing * radius / 5.0 + 0.37 * float(row);
            float tall = 6.0 + 8.0 * hash(3 * int(floor(place)) + row);
            top = max(top, tall - abs(fract(place) - 0.5) * (17.0 + 9.0 * fract(0.8 * y + tall)));
        }
        if (y > land * 0.05 * radius + top * smoothstep(0.0, 0.12, land) - 0.1) continue;
        float clear = exp(-haze * t * (0.0005 + 0.0016 * exp(-0.2 * y)));
        behind = mix(mist, vec3(0.03, 0.07, 0.06) * (skylight + 0.1 * sunlight), clear);
        reach = t;
    }
    return behind;
}

// ---- The garden

float pathMiddle(float z) { return 0.45 - 0.45 * cos(0.4 * z); }

// A mound, level at the threshold, with a causeway to the great gate. Beyond it the lake is shallow enough to wade.
float ground(vec2 p) {
    float mound = length((p - vec2(-1.2, -0.6)) * vec2(0.8, 0.85)) - 4.4 + 0.45 * sin(0.9 * p.x + 1.0) * sin(0.8 * p.y);
    float causeway = max(abs(p.x - pathMiddle(p.y)) - 0.35, max(p.y, -11.0 - p.y));
    return -0.75 * smoothstep(0.0, 2.6, smoothUnion(mound, 2.5 * causeway, 0.5));
}

// Two torii: one frames the way home, and one twice its size stands in the lake.
float gates(vec3 p) {
    bool great = p.z < 0.5 * GREAT_GATE.z;
    float size = great ? 1.45 : 1.0;
    p = (great ? p - GREAT_GATE : p) / size;
    p.x = abs(p.x);
    float post = cylinder(p - vec3(1.55 - 0.02 * p.y, 1.2, 0), 0.15, 2.4);
    float tie = box(p - vec3(0, 2.99, 0), vec3(2.05, 0.1, 0.05));
    float lintel = box(p - vec3(0, 3.62 + 0.04 * p.x * p.x, 0), vec3(1.0 + 0.38 * p.y, 0.14, 0.15));
    float strut = box(p - vec3(0, 3.3, 0), vec3(0.11, 0.25, 0.05));
    return size * (min(min(post, tie), min(lintel, strut)) - 0.01);
}

float lantern(vec3 p) {
    p -= LANTERN;
    vec2 side = abs(p.xz);
    float square = max(side.x, side.y), round = length(p.xz);
    float stem = max(round - 0.1 - 0.6 * (p.y - 0.42) * (p.y - 0.42), abs(p.y - 0.3) - 0.5);
    float shelf = max(square - 0.25, abs(p.y - 0.82) - 0.035);
    float room = max(max(square - 0.16, abs(p.y - 1.0) - 0.16), 0.0 - 1.0);
    float eaves = p.y - 1.15 - 0.4 * round * round;
    float roof = max(max(square - 0.36, -eaves), 0.8 * (eaves - 0.27 + 0.66 * square));
    return max(round - 0.55, min(min(min(stem, shelf), min(room, roof)), sphere(p - vec3(0, 1.46, 0), 0.055)) - 0.012);
}

float boulders(vec3 p) {
    float right = sphere(p - vec3(3.0, -0.55, -6.4), 0.8), left = sphere(p - vec3(-2.0, -0.6, -8.6), 0.7);
    float rocks = min(min(right, left), min(sphere(p - vec3(-3.6, -0.5, -15), 0.9), sphere(p - vec3(-4.2, -0.3, 1), 1.0)));
    vec3 facets = abs(fract(mat3(0.6, 0.5, -0.3, -0.5, 0.4, -0.6, 0.2, 0.7, 0.5) * p) - 0.5);
    return 0.9 * (rocks + 0.25 * (facets.x + facets.y + facets.z) - 0.19);
}

// Folding space twice makes four boughs of one.
float trunk(vec3 p) {
    p -= TREE;
    p.xz -= vec2(0.16 * p.y, 0) + 0.1 * sin(vec2(2.1, 1.6) * p.y);
    vec2 spread = vec2(0.55, 0.4) * max(p.y - vec2(1.4, 2.1), 0.0);
    return 0.7 * max(length(abs(p.xz) - spread) - 0.17 + 0.042 * p.y, p.y - 3.7);
}

float garden(vec3 p) {
    return min(min(0.9 * (p.y - ground(p.xz)), gates(p)), min(min(lantern(p), boulders(p)), trunk(p)));
}

// Where a ray enters and leaves an ellipsoid. It misses when x >= y.
vec2 spanIn(vec3 centre, vec3 radii, vec3 origin, vec3 direction) {
    vec3 o = (origin - centre) / radii, d = direction / radii;
    float root = sqrt(max(dot(o, d) * dot(o, d) - dot(d, d) * (dot(o, o) - 1.0), 0.0));
    return max((vec2(-root, root) - dot(o, d)) / dot(d, d), 0.0);
}

float marchGarden(vec3 origin, vec3 direction, float end) {
    vec2 span = spanIn(vec3(0, 0, -10), vec3(10, 8.5, 22), origin, direction);
    float t = span.x, gap = 1.0;
    end = min(end, span.y);
    for (int i = 0; i < 64 && t < end && gap > detailSize * t + 0.001; ++i) {
        gap = garden(origin + t * direction);
        t += gap;
    }
    return t < end ? t : FAR;
}

// Below 0 within a maple leaf of radius 1. The polynomial is the cosine of five times the angle.
float leafOutline(vec2 p) {
    float radius = length(p) + 1e-6, c = p.x / radius;
    float lobes = c * (5.0 + c * c * (16.0 * c * c - 20.0));
    return radius - (0.85 + 0.15 * c) * (1.0 - 0.36 * sqrt(max(1.0 - lobes, 0.0)));
}

vec3 threeRandoms(ivec3 cell) {
    uvec3 spread = uvec3(cell) * LATTICE_STRIDES;
    return vec3(ivec3(uvec3(scramble(spread.x + spread.y + spread.z)) >> uvec3(0, 10, 20) & 1023u)) / 1023.0;
}

vec3 autumn(float age) { return mix(vec3(0.42, 0.018, 0.012), vec3(0.8, 0.22, 0.02), age * age); }

// The crown is a grid with at most one leaf in each cell, which the ray visits in order.
float marchLeaves(vec3 origin, vec3 direction, float end, inout vec3 light) {
    const float CELL = 0.17;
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
        vec3 waves = abs(fract(vec3(0.45, 0.9, 0.5) * centre + vec3(0.2, 0.15, 0.25) * centre.zxy) - 0.5);
        bool grows = dot(offset, offset) + 0.3 * fract(31.0 * random.x) + 0.8 * dot(waves, vec3(0.7, 1.3, 0.7)) < 1.35;
        centre += 0.25 * CELL * normal.yzx;
        float meets = dot(centre - origin, normal) / dot(direction, normal);
        vec3 onLeaf = (origin + meets * direction - centre) / (0.52 * CELL);
        float down = -onLeaf.y * length(normal) / (length(normal.xz) + 1e-6);
        vec2 flattened = vec2(down, sqrt(max(dot(onLeaf, onLeaf) - down * down, 0.0)));
        if (grows && dot(offset, offset) < 0.82 && meets > 0.0 && meets < end && leafOutline(flattened) < 0.0) hit = meets;

        t = min(walls.x, min(walls.y, walls.z));
        vec3 crossed = step(walls, vec3(t));
        walls += crossed * perUnit;
        cell += crossed * (2.0 * ahead - 1.0);
    }
    // Leaves are thin, so they glow most against the sun.
    float outer = smoothstep(-0.9, 0.8, dot(offset, sun) + 0.8 * offset.y);
    float glow = (0.15 + outer) * abs(dot(normalize(random - 0.5), sun)) * (0.75 + 0.35 * dot(direction, sun));
    if (hit < FAR) light = autumn(0.6 * fract(17.0 * random.y) + 0.4 * outer) * (skylight + sunlight * glow);
    return hit;
}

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

// Flagstones, moss, shingle at the water's edge, and fallen leaves. Alpha is how much it gleams.
vec4 groundColour(vec3 p, float grain) {
    float offPath = abs(p.x - pathMiddle(p.z)) + 0.3 * grain - 0.95 - 0.6 * (1.0 - smoothstep(0.0, 1.6, abs(p.z)));
    bool paved = offPath < 0.0 && p.y > WATER + 0.1;
    vec2 stone = stones(p.xz * (paved ? 1.9 : 9.0));
    float face = paved ? smoothstep(0.02, 0.07, stone.x + 0.12 * grain - 0.07) : smoothstep(0.0, 0.35, stone.x);
    float bare = paved ? 1.0 : 1.0 - smoothstep(-0.03, 0.03, p.y - WATER - 0.3 * grain + 0.03);
    vec3 rock = mix(vec3(0.13, 0.13, 0.14), vec3(0.3, 0.26, 0.22), stone.y) * (0.5 + grain);
    vec3 moss = mix(vec3(0.015, 0.045, 0.01), vec3(0.17, 0.22, 0.025), smoothstep(0.25, 0.8, grain));
    vec4 colour = mix(vec4(moss * (1.0 - 0.6 * bare), 0.05), vec4(rock, 0.5 + 0.5 * stone.y), face * bare);

    vec2 place = rotation(0.5) * p.xz * 5.5;
    vec3 random = threeRandoms(ivec3(floor(place), 1));
    vec2 onLeaf = rotation(40.0 * random.x) * (fract(place) - 0.35 - 0.3 * random.xy) / 0.36;
    bool fallen = random.z * (6.0 + dot(p - TREE, p - TREE)) < 4.0 && leafOutline(onLeaf) < 0.0;
    return fallen ? vec4(autumn(random.y), 0.1) : colour;
}

vec3 shadeGarden(vec3 p, vec3 direction, bool hit) {
    vec3 normal = vec3(0, 1e-9, 0);
    for (int i = 0; i < 4 && hit; ++i) {
        vec3 corner = vec3(ivec3(9, 12, 10) >> i & 1) * 2.0 - 1.0;
        normal += corner * garden(p + 0.004 * corner);
    }
    normal = normalize(normal);
    float lit = 1.0, t = 0.1;
    for (int i = 0; i < 14 && hit && lit > 0.02 && t < 9.0; ++i) {
        vec3 q = p + 0.02 * normal + t * sun;
        float gap = min(min(gates(q), trunk(q)), min(lantern(q), boulders(q)));
        lit = min(lit, 16.0 * max(gap, 0.0) / t);
        t += max(gap, 0.1);
    }

    float toGate = gates(p), toLantern = lantern(p), toTrunk = trunk(p), toBoulder = boulders(p);
    float toThing = min(min(toGate, toLantern), min(toTrunk, toBoulder));
    bool onGround = 0.9 * (p.y - ground(p.xz)) < toThing;
    float grain = fractalNoise(5.0 * (p.xz + vec2(0.8, 0.6) * p.y), 5);
    vec4 surface = vec4(mix(vec3(0.26, 0.25, 0.23), vec3(0.08, 0.13, 0.02), step(1.15, grain + 0.75 * normal.y)), 0.2);
    if (toThing == toTrunk) surface = vec4(0.07, 0.045, 0.03, 0.1);
    surface.rgb *= 0.2 + 1.6 * grain;
    // The gates are lacquered vermilion, with black feet and caps.
    vec3 onGate = p.z < 0.5 * GREAT_GATE.z ? (p - GREAT_GATE) / 1.45 : p;
    bool black = onGate.y < 0.45 || onGate.y > 3.66 + 0.04 * onGate.x * onGate.x;
    if (toThing == toGate) surface = vec4(black ? vec3(0.02) : vec3(0.85, 0.075, 0.025) * (0.7 + 0.5 * grain), 0.3);
    if (onGround) surface = groundColour(p, grain);

    float open = onGround ? 0.35 + 0.65 * smoothstep(0.0, 0.5, toThing) : 1.0;
    vec3 toFlame = LANTERN + vec3(0, 1, 0) - p;
    vec3 light = sunlight * lit * max(dot(normal, sun) + 0.25 * grain, 0.0);
    light += open * (skylight * (0.8 + 0.3 * normal.y) + 0.1 * sunlight);
    light += FLAME * 1.5 * max(dot(normal, normalize(toFlame)), 0.0) / (0.1 + dot(toFlame, toFlame));
    float grazing = pow(clamp(1.0 + dot(normal, direction), 0.0, 1.0), 4.0) * (0.2 + 1.6 * grain * grain);
    light = surface.rgb * light + surface.a * grazing * (0.3 + 0.7 * lit) * airlight(reflect(direction, normal));

    vec3 pane = abs(toFlame);
    bool paper = max(pane.x, pane.z) < 0.2 && max(pane.y, min(pane.x, pane.z)) < 0.11 && min(pane.x, pane.z) > 0.008;
    return paper ? FLAME * 0.12 / dot(pane, pane) : light;
}

// ---- The water, and the whole

vec3 waterNormal(vec2 p, float away) {
    vec2 slope = vec2(0), q = p * vec2(0.7, 1.6);
    for (int i = 0; i < 3; ++i) {
        q = mat2(2.0, 0.5, -0.5, 2.0) * q + 30.0 * drift;
        slope += vec2(valueNoise(q), valueNoise(q.yx + 9.0)) - 0.5;
    }
    slope *= 0.06 * breeze / (1.0 + 0.04 * away);
    return normalize(vec3(slope.x, 1, slope.y));
}

vec3 world(vec3 origin, vec3 direction) {
    setTheHour();
    origin -= THRESHOLD;
    vec3 start = origin, leaf = vec3(0), bed = origin;
    float travelled = 0.0, mirrored = 1.0, toGarden, toLeaf;
    // The second round follows the reflection. Whichever round ends the ray, it is shaded only once, below.
    for (int round = 0; round < 2; ++round) {
        float toWater = direction.y < 0.0 ? clamp((WATER - start.y) / direction.y, 0.0, 0.9 * FAR) : FAR;
        toGarden = marchGarden(start, direction, toWater);
        toLeaf = marchLeaves(start, direction, min(toGarden, toWater), leaf);
        if (min(toGarden, toLeaf) <= toWater) break;

        travelled = toWater;
        start += toWater * direction;
        vec3 normal = waterNormal(start.xz, toWater), sunk = refract(direction, normal, 0.75);
        bed = start + sunk * (ground(start.xz) - WATER) / sunk.y;
        mirrored = 0.08 + 0.92 * pow(clamp(1.0 + dot(direction, normal), 0.0, 1.0), 3.5);
        direction = reflect(direction, normal);
        direction.y = abs(direction.y);
        origin.y = 2.0 * WATER - origin.y;
    }

    float reach = min(toGarden, toLeaf);
    bool near = reach < FAR;
    vec3 light = toLeaf < toGarden ? leaf : shadeGarden(start + min(reach, 50.0) * direction, direction, toGarden < FAR);
    light = mix(airlight(direction), light, exp(-0.0015 * haze * (travelled + reach)));
    // Nothing is far in a ray that points straight up, so this spares the near ones the search.
    vec3 outwards = near ? vec3(0, 1, 0) : direction;
    vec3 distant = mountainsBefore(sky(outwards), outwards, reach);
    light = near ? light : woodsBefore(distant, origin, outwards, reach);

    vec2 pebble = stones(9.0 * bed.xz);
    vec3 shingle = vec3(0.25, 0.22, 0.18) * (0.4 + pebble.y) * smoothstep(-0.1, 0.35, pebble.x);
    vec3 depths = mix(vec3(0.01, 0.07, 0.075), shingle, exp(vec3(9, 6, 6) * min(bed.y - WATER, 0.0)));
    // A reflection moves as if it lay behind the mirror.
    hitDistance = mirrored < 0.2 ? travelled : travelled + reach;
    return mix(depths * (skylight + sunlight * (0.1 + max(sun.y, 0.0))), light, mirrored);
}

// An unseen dome keeps the visitor from the woods, which are only scenery.
float worldSdf(vec3 p) { return min(garden(p - THRESHOLD), 60.0 - length(p)); }
