#pragma title "The Far Shore"
#pragma about "Behind this wall is nothing but a formula for each ray that meets it: step through, and look back."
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

uniform float sunHeight = 4.5;   // [0, 35] Height of the sun, in degrees
uniform float sunBearing = 1.0;  // [-180, 180] Bearing of the sun, in degrees
uniform float haze = 1.0;        // [0.2, 3] Haze
uniform float cloudCover = 0.5;  // [0, 1] Clouds
uniform float breeze = 0.35;     // [0, 1] Breeze on the water

const vec3 THRESHOLD = vec3(0, -1.4, 0);
const float WATER = -0.3, FAR = 1e4;
const vec3 TREE = vec3(-3.3, 0, -5.2), CROWN = vec3(-2.9, 3.4, -5.2), CROWN_SIZE = vec3(2.6, 1.15, 2.1);
const vec3 LANTERN = vec3(1.75, -0.1, -4.3), GREAT_GATE = vec3(0.7, WATER, -22);
const vec3 FLAME = vec3(1, 0.42, 0.1);

vec3 sun, sunlight, skylight;
vec2 drift;  // goes round the unit circle once in a period, so that the clock wraps without a jump

void setTheHour() {
    float height = radians(sunHeight), bearing = radians(sunBearing), day = smoothstep(-7.0, 6.0, sunHeight);
    sun = vec3(sin(bearing) * cos(height), sin(height), -cos(bearing) * cos(height));
    // A low sun shines through more air, which scatters away its blue first.
    sunlight = 3.6 * day * exp(-vec3(0.015, 0.135, 0.34) / (max(sun.y, 0.0) + 0.075));
    skylight = day * mix(vec3(0.15, 0.2, 0.33), vec3(0.25, 0.4, 0.7), smoothstep(0.1, 0.5, sun.y));
    drift = rotation(TAU * uTime / 600.0)[0];
}

// Much like sin(TAU * x), at a fraction of the cost on a CPU.
float wave(float x) {
    x -= floor(x + 0.5);
    return x * (8.0 - 16.0 * abs(x));
}

vec3 threeRandoms(ivec3 cell) {
    uvec3 spread = uvec3(cell) * LATTICE_STRIDES;
    return vec3(ivec3(uvec3(scramble(spread.x + spread.y + spread.z)) >> uvec3(0, 10, 20) & 1023u)) / 1023.0;
}

// Where a ray enters and leaves an ellipsoid. It misses when x >= y.
vec2 spanIn(vec3 centre, vec3 radii, vec3 origin, vec3 direction) {
    vec3 o = (origin - centre) / radii, d = direction / radii;
    float root = sqrt(max(dot(o, d) * dot(o, d) - dot(d, d) * (dot(o, o) - 1.0), 0.0));
    return max((vec2(-root, root) - dot(o, d)) / dot(d, d), 0.0);
}

// ---- The distance

vec3 airlight(vec3 direction) {
    float aside = 1.0 - dot(direction, sun), low = exp(-5.5 * abs(direction.y));
    vec3 air = skylight * mix(vec3(0.25, 0.6, 0.85), vec3(1.6, 1.15, 1.0), low);
    return air + sunlight * (low * (0.04 + 0.5 / (1.0 + 12.0 * aside)) + 0.3 / (1.0 + 300.0 * aside));
}

vec3 sky(vec3 direction, bool seen) {
    float aside = 1.0 - dot(direction, sun);
    float disc = 14.0 - 14.0 * smoothstep(7e-5, 1e-4, aside) + 1.0 / (1.0 + 5e3 * aside);
    vec2 p = direction.xz / (abs(direction.y) + 0.09) * vec2(1.0, 1.5) + 2.0 * drift + vec2(5, 8);
    float density = fractalNoise(p, seen ? 6 : 1), depth = density - mix(0.75, 0.2, cloudCover);
    // Where the cloud thins towards the sun, it is lit.
    float thinning = density - fractalNoise(p + 0.25 * sun.xz, seen ? 2 : 1);
    float lit = smoothstep(-0.08, 0.2, thinning) * exp(-4.0 * max(depth, 0.0));
    vec3 cloud = skylight * vec3(0.9, 0.62, 0.62) + sunlight * (0.05 + lit) * (0.35 + 0.9 / (1.0 + 16.0 * aside));
    float cover = smoothstep(0.0, 0.16, depth) * smoothstep(0.06, 0.2, direction.y);
    return mix(airlight(direction) + sunlight * disc, cloud, cover);
}

// In kilometres. Folded noise makes ridges, rougher where they are high, and a valley lets the sun in.
float mountains(vec2 p, int octaves) {
    float valley = abs(p.x - 0.1 - 0.7 * wave(0.15 * p.y));
    float scale = smoothstep(0.9, 3.6, length(p)) * (0.13 + 0.8 * smoothstep(0.0, 2.3, valley));
    float sum = 0.0, weight = 0.72;
    p = 0.55 * p + vec2(11.3, 4.1);
    for (int i = 0; i < octaves; ++i) {
        float ridge = 1.0 - abs(2.0 * valueNoise(p) - 1.0);
        sum += weight * ridge * ridge;
        weight *= 0.33 + 0.18 * ridge;
        p = mat2(1.7, 1.2, -1.2, 1.7) * p + 3.7;
    }
    return scale * sum - 0.01;
}

vec3 mountainsOrSky(vec3 direction, bool seen, inout float reach) {
    float t = 1.3 + 3.0 * direction.y, end = seen ? min(8.0, 1.05 / max(direction.y, 0.01)) : 0.0;
    float gap = 1.0, lastGap = 1.0, stride = 0.0;
    for (int i = 0; i < 128 && t < end && gap > 0.0; ++i) {
        t += stride;
        lastGap = gap;
        gap = t * direction.y - mountains(t * direction.xz, 4);
        // Longer strides jump over crests, and leave slivers of the peaks behind them floating in the sky.
        stride = gap > 0.0 ? 0.5 * gap + 0.006 * t : stride;
    }
    // The last stride ended underground. The gaps at its two ends tell where it went in.
    bool hit = gap <= 0.0;
    t -= hit ? stride * gap / (gap - lastGap) : 0.0;
    vec3 p = t * direction, heights = vec3(0);
    for (int i = 0; i < 3 && hit; ++i) {
        heights = vec3(heights.yz, mountains(p.xz + 0.005 * vec2(i == 0, i == 1), hit ? 7 : 0));
    }
    vec3 normal = normalize(vec3(heights.z - heights.x, 0.005, heights.z - heights.y));
    float snow = smoothstep(0.0, 0.1, p.y + 0.6 * normal.y - 0.88);
    vec3 rock = mix(vec3(0.03, 0.06, 0.04), vec3(0.14, 0.12, 0.12), smoothstep(0.1, 0.45, p.y));
    // The valleys lie in shadow while the peaks still glow.
    float lit = max(dot(normal, sun) + 0.15, 0.0) * smoothstep(0.2, 0.7, p.y + 1.5 * sun.y);
    vec3 light = mix(rock, vec3(0.8), snow) * (0.8 * sunlight * lit + skylight * (0.6 + 0.6 * normal.y));
    vec3 clear = exp(-haze * t * (vec3(0.035, 0.05, 0.075) + 0.15 * exp(-7.0 * p.y)));
    reach = hit ? 1e3 * t : reach;
    return hit ? mix(0.8 * airlight(direction), light, clear) : sky(direction, seen && !hit);
}

// Headlands of firs, each a silhouette on a ring round the islet. Mist lies at their feet.
vec3 woodsBefore(vec3 behind, vec3 origin, vec3 direction, inout float reach) {
    vec3 mist = 0.7 * airlight(direction);
    for (float radius = 640.0; radius > 150.0 && direction.y < 0.17; radius *= 0.55) {
        float t = spanIn(vec3(0), vec3(radius, FAR, radius), origin, direction).y;
        vec3 p = origin + t * direction;
        float bearing = atan(p.x, -p.z), y = abs(p.y - WATER);
        float land = smoothstep(0.05, 0.5, abs(bearing - 0.03) - 12.0 / radius + 0.03);
        land *= smoothstep(0.15, 0.7, valueNoise(2.5 * p.xz / radius + radius));
        // A second islet lies dead ahead, which is all that a visitor two rooms away can see.
        land = max(land, radius < 200.0 ? 0.065 - 90.0 * (bearing - 0.008) * (bearing - 0.008) : 0.0);
        float top = 0.0;
        for (int row = 0; row < 3; ++row) {
            float place = bearing * radius / 5.0 + 0.37 * float(row);
            float tall = 6.0 + 8.0 * hash(3 * int(floor(place)) + row);
            top = max(top, tall - abs(fract(place) - 0.5) * (17.0 + 9.0 * fract(0.8 * y + tall)));
        }
        if (y > land * 0.05 * radius + top * smoothstep(0.0, 0.12, land) - 0.1) continue;
        float clear = exp(-haze * t * (0.0003 + 0.0013 * exp(-0.2 * y)));
        behind = mix(mist, vec3(0.03, 0.07, 0.06) * (skylight + 0.1 * sunlight), clear);
        reach = t;
    }
    return behind;
}

// ---- The garden

float pathMiddle(float z) { return 0.35 - 0.35 * wave(0.07 * z + 0.25); }

// The height of a mound that is level at the threshold, and of the lake's bed round it.
float ground(vec2 p) {
    float rim = length(p - vec2(-1.2, -0.8)) - 4.6 + 0.55 * wave(0.15 * p.x + 0.16) * wave(0.13 * p.y);
    return -0.9 * smoothstep(0.0, 4.0, rim);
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
    float square = max(abs(p.x), abs(p.z)), radius = length(p.xz);
    float stem = max(radius - 0.09 - 0.55 * (p.y - 0.48) * (p.y - 0.48), abs(p.y - 0.3) - 0.5);
    float shelf = max(square - 0.25, abs(p.y - 0.82) - 0.035);
    float room = max(square - 0.16, abs(p.y - 1.0) - 0.16);
    float eaves = p.y - 1.15 - 0.4 * radius * radius;
    float roof = max(max(square - 0.36, -eaves), 0.8 * (eaves - 0.27 + 0.66 * square));
    float finial = sphere(p - vec3(0, 1.46, 0), 0.05);
    return max(radius - 0.55, min(min(min(stem, shelf), min(room, roof)), finial) - 0.012);
}

// Stepping stones to the great gate and boulders beside them, chipped by three sets of planes.
float rocks(vec3 p) {
    float z = clamp(floor(p.z / 1.15 + 0.5), -16.0, -6.0) * 1.15;
    float stone = cylinder(p - vec3(pathMiddle(z) + 0.12 * wave(0.37 * z), WATER - 0.35, z), 0.41, 0.4) - 0.04;
    vec3 centre = p.x > 0.0 ? vec3(3.3, -0.6, -6.6) : p.z < -11.0 ? vec3(-3.6, -0.55, -14) : vec3(-2.2, -0.75, -7.9);
    vec3 facets = abs(fract(mat3(0.7, 0.6, -0.4, -0.6, 0.5, -0.7, 0.3, 0.9, 0.6) * p) - 0.5);
    float chips = facets.x + facets.y + facets.z - 0.75;
    return 0.9 * min(stone + 0.04 * chips, sphere(p - centre, 0.85) + 0.25 * chips);
}

// Folding space twice makes four boughs of one.
float trunk(vec3 p) {
    p -= TREE;
    p.xz -= vec2(0.13 * p.y + 0.1 * wave(0.36 * p.y), 0.1 * wave(0.26 * p.y));
    vec2 spread = vec2(0.6, 0.45) * max(p.y - vec2(1.3, 2.0), 0.0);
    return 0.7 * max(length(abs(p.xz) - spread) - 0.05 - 0.26 / (1.5 + abs(p.y + 0.2)) + 0.025 * p.y, p.y - 3.5);
}

const int GROUND = 0, GATES = 1, STONEWORK = 2, ROCKS = 3, TRUNK = 4;

float distanceTo(int part, vec3 p) {
    if (part == GROUND) return p.y - ground(p.xz);
    return part == GATES ? gates(p) : part == STONEWORK ? lantern(p) : part == ROCKS ? rocks(p) : trunk(p);
}

float garden(vec3 p) { return min(min(distanceTo(GROUND, p), gates(p)), min(min(lantern(p), rocks(p)), trunk(p))); }

// Each part is marched alone, inside an ellipsoid of its own, so that a ray pays only for what it passes.
void marchPart(int part, vec3 centre, vec3 radii, vec3 origin, vec3 direction, inout float nearest) {
    vec2 span = spanIn(centre, radii, origin, direction);
    float t = span.x, end = min(nearest, span.y), gap = 1e3;
    // The ground is nowhere steep, so a ray that skims it can take long strides.
    float boldness = part == GROUND ? 1.0 / max(0.25 - direction.y, 0.25) : 1.0;
    for (int i = 0; i < 48 && t < end && gap > 0.5 * detailSize * t + 0.001; ++i) {
        gap = distanceTo(part, origin + t * direction);
        t += boldness * gap;
    }
    nearest = t < end && gap < 0.1 ? t : nearest;
}

float marchGarden(vec3 origin, vec3 direction, float end) {
    float nearest = end;
    marchPart(GROUND, vec3(-1.2, WATER, -0.8), vec3(8, 0.45, 8), origin, direction, nearest);
    marchPart(STONEWORK, LANTERN + vec3(0, 0.7, 0), vec3(0.7, 1.1, 0.7), origin, direction, nearest);
    marchPart(TRUNK, TREE + vec3(0.4, 2.4, 0), vec3(1.9, 3, 1.3), origin, direction, nearest);
    marchPart(ROCKS, vec3(0, WATER, -11), vec3(6.5, 1.3, 9), origin, direction, nearest);
    marchPart(GATES, vec3(0, 2.2, 0), vec3(3.6, 3.4, 0.7), origin, direction, nearest);
    marchPart(GATES, GREAT_GATE + vec3(0, 3.2, 0), vec3(5.2, 4.9, 1), origin, direction, nearest);
    return nearest < end ? nearest : FAR;
}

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
    vec3 onGate = p.z < 0.5 * GREAT_GATE.z ? (p - GREAT_GATE) / 1.45 : p;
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
    vec3 light = shadeGarden(start + min(reach, 99.0) * direction, direction, toGarden < toLeaf);
    light = toLeaf < toGarden ? leaf : light;
    light = mix(airlight(direction), light, exp(-0.0015 * haze * (travelled + reach)));
    vec3 distant = mountainsOrSky(direction, !near, reach);
    // No wood stands overhead, so looking there spares a ray that has already ended.
    light = near ? light : woodsBefore(distant, origin, near ? vec3(0, 1, 0) : direction, reach);

    vec2 pebble = stones(9.0 * bed.xz);
    vec3 shingle = vec3(0.25, 0.22, 0.18) * (0.4 + pebble.y) * smoothstep(-0.1, 0.35, pebble.x);
    vec3 depths = mix(vec3(0.01, 0.07, 0.075), shingle, exp(vec3(9, 6, 6) * min(bed.y - WATER, 0.0)));
    // A reflection moves as if it lay behind the mirror.
    hitDistance = mirrored < 0.2 ? travelled : travelled + reach;
    return mix(depths * (skylight + sunlight * (0.1 + max(sun.y, 0.0))), light, mirrored);
}

// The lake is only ankle deep to a walker, and an unseen dome keeps them from the woods, which are mere scenery.
float worldSdf(vec3 p) {
    p -= THRESHOLD;
    return min(garden(p), min(p.y - WATER + 0.05, 60.0 - length(p)));
}
