// The islet and what stands on it, as distance fields.
#include "lib/shapes.glsl"
#include "setting.glsl"

float pathMiddle(float z) { return 0.35 - 0.35 * wave(0.07 * z + 0.25); }

// The height of a mound that is level at the threshold, and of the lake's bed round it.
float ground(vec2 p) {
    float rim = length(p - vec2(-1.2, -0.8)) - 4.6 + 0.55 * wave(0.15 * p.x + 0.16) * wave(0.13 * p.y);
    return -0.9 * smoothstep(0.0, 4.0, rim);
}

// A point in the space of the nearest gate, and that gate's size.
vec4 inGate(vec3 p) {
    if (p.z > 0.5 * GREAT_GATE.z) return vec4(p, 1);
    return vec4((p - (p.z > 0.5 * FAR_GATE.z ? GREAT_GATE : FAR_GATE)) / 1.45, 1.45);
}

// Three torii: one frames the way home, and two larger ones stand in the lake. The farthest is for a visitor two rooms
// away, who sees only what lies dead ahead.
float gates(vec3 p) {
    float size = inGate(p).w;
    p = inGate(p).xyz;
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
    for (int i = 0; i < 2; ++i) {
        marchPart(GATES, (i == 0 ? GREAT_GATE : FAR_GATE) + vec3(0, 3.2, 0), vec3(5.2, 4.9, 1), origin, direction, nearest);
    }
    return nearest < end ? nearest : FAR;
}
