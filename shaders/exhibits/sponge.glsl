#pragma title "Menger Sponge"
#pragma about "Bore through a cube three ways, then through the twenty cubes that remain, and so on without end."
#pragma bounds 1
#pragma preset "Lantern" depth = 3, glow = 2
#pragma preset "Ruin" turn = 14, tilt = 9
#pragma preset "Lace" bore = 0.4, turn = 45
#include "lib/colour.glsl"
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform int depth = 20;      // [1, 20] Depth
uniform float turn = 0.0;    // [-45, 45] Fold turn, in degrees
uniform float tilt = 0.0;    // [-45, 45] Fold tilt, in degrees
uniform float bore = 0.333;  // [0.2, 0.4] Width of the tunnels
uniform float glow = 1.0;    // [0, 3] Glow

const float BEVEL = 0.016;  // rounded edges catch the light

float median(vec3 v) { return max(min(v.x, v.y), min(max(v.x, v.y), v.z)); }

// How far a point is inside the three square tunnels through the cube from -1 to 1.
float insideTunnels(vec3 p) { return bore - median(abs(p)); }

mat3 foldRotation() {
    vec2 angles = radians(vec2(turn, tilt)), c = cos(angles), s = sin(angles);
    return mat3(1, 0, 0, 0, c.y, s.y, 0, -s.y, c.y) * mat3(c.x, 0, -s.x, 0, 1, 0, s.x, 0, c.x);
}

// Mirrors the cube's 27 parts onto one, and enlarges that to be the whole. Mirrors leave no seam, however it is turned.
vec3 fold(vec3 p) { return 1.0 - abs(3.0 * abs(p) - 1.0); }

// The work so far: where the point is in the present level's cube, that cube's size, and the distance to what is left.
struct Carving {
    vec3 p;
    float size;
    float solid;
    int level;
};

Carving uncarved(vec3 p) { return Carving(p, 1.0, roundedBox(p, vec3(1), BEVEL), 0); }

float distanceFrom(Carving at) {
    mat3 turned = foldRotation();
    // The loop ends once the next tunnels are too fine to see, or too shallow to change the distance from here.
    for (; at.level < depth && at.size * bore > max(detailSize, at.solid - BEVEL * at.size); ++at.level) {
        at.solid = smoothIntersection(at.solid, at.size * insideTunnels(at.p), BEVEL * at.size);
        at.p = turned * fold(at.p);
        at.size /= 3.0;
    }
    return at.solid;
}

float sdf(vec3 p) { return distanceFrom(uncarved(p)); }

// How much of the pixel a line covers. One that is finer than the pixel fades, and does not sparkle.
float inlay(float away, float width) {
    float pixel = detailSize + 1e-12;
    return clamp((width - away) / pixel + 0.5, 0.0, min(width / pixel, 1.0));
}

// The walls of the fine tunnels are lacquered, each level in the next hue, and every edge is gilt. An edge is near both
// one level's tunnels and the surface that the earlier levels left.
vec4 lacquerAndGilt(Carving at, vec3 lacquer, float gilt) {
    mat3 turned = foldRotation();
    for (; at.level < depth && at.size * bore > 1.5 * detailSize; ++at.level) {
        float tunnel = at.size * insideTunnels(at.p), level = float(at.level);
        gilt = max(gilt, inlay(-min(tunnel, at.solid), at.size * min(0.022 + 0.012 * level, 0.04)));
        vec3 hue = cosinePalette(0.21 * level, vec3(0.42), vec3(0.34), vec3(0.2, 0.53, 0.75));
        // A face that is far wider than the view takes the hue of the levels that the diver can see.
        float takes = tunnel > at.solid ? 1.0 : 0.6 * (1.0 - smoothstep(0.0, 0.02, detailSize / at.size));
        lacquer = mix(lacquer, hue * hue, at.level > 3 ? takes : 0.0);
        at.solid = max(at.solid, tunnel);
        at.p = turned * fold(at.p);
        at.size /= 3.0;
    }
    return vec4(lacquer, gilt);
}

// The light of a flame at the centre. The more squarely a wall faces it, the faster the distance grows that way.
vec3 firelight(vec3 p) {
    float nudge = 2.0 * detailSize + 1e-4, radius2 = dot(p, p) + 1e-9;
    float facing = (sdf(p - nudge * p * inversesqrt(radius2)) - sdf(p)) / nudge;
    float heat = (0.1 + clamp(facing, 0.0, 1.0)) / (0.6 + 1.6 * radius2 * radius2);
    return glow * heat * vec3(1.5, 0.1 + 0.26 * heat, 0.02 + 0.03 * heat * heat);
}

Material finished(vec4 paint, vec3 emission) {
    return Material(mix(paint.rgb, vec3(0.95, 0.55, 0.17), paint.a), mix(0.25, 0.4, paint.a), 0.65 * paint.a,
                    emission * mix(vec3(0.4), vec3(2.0, 4.5, 5.0), paint.a));
}

// Clouded lapis outside, and red lacquer within. The flame's light does not reach the finest tunnels.
Material material(vec3 p) {
    float within = smoothstep(0.0, 0.02, -box(p, vec3(1)));
    float cloud = smoothstep(0.25, 0.85, fractalNoise(3.0 * p, 3));
    vec3 lapis = mix(vec3(0.002, 0.005, 0.035), vec3(0.005, 0.04, 0.2), cloud);
    vec4 paint = lacquerAndGilt(uncarved(p), mix(lapis, vec3(0.16, 0.012, 0.006), within), inlay(1.0 - median(abs(p)), 0.02));
    return finished(paint, within * smoothstep(2e-5, 4e-4, detailSize) * firelight(p));
}

#include "sponge/dive.glsl"
