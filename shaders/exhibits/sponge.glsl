#pragma title "Menger Sponge"
#pragma about "Bore through a cube three ways, then through the twenty cubes that remain, and so on: a lantern."
#pragma bounds 1
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform int depth = 4;       // [1, 6] Depth
uniform float turn = 0.0;    // [-45, 45] Fold rotation about Y, in degrees
uniform float tilt = 0.0;    // [-45, 45] Fold rotation about X, in degrees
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

float sdf(vec3 p) {
    mat3 turned = foldRotation();
    float solid = roundedBox(p, vec3(1), BEVEL), size = 1.0;
    for (int level = 0; level < depth; ++level) {
        solid = smoothIntersection(solid, size * insideTunnels(p), BEVEL * size);
        p = turned * fold(p);
        size /= 3.0;
        // The next tunnels are too fine to see, or too shallow to change the distance from here.
        if (size * bore < max(detailSize, solid - BEVEL * size)) break;
    }
    return solid;
}

// How much of the pixel a line covers. One that is finer than the pixel fades, and does not sparkle.
float inlay(float away, float width) {
    float pixel = detailSize + 1e-6;
    return clamp((width - away) / pixel + 0.5, 0.0, min(width / pixel, 1.0));
}

// An edge is near both one level's tunnels and the surface that the earlier levels left.
float onEdge(vec3 p) {
    mat3 turned = foldRotation();
    float edge = inlay(1.0 - median(abs(p)), 0.02);
    float solid = box(p, vec3(1)), size = 1.0;
    for (int level = 0; level < depth && size * bore > detailSize; ++level) {
        float tunnel = size * insideTunnels(p);
        edge = max(edge, inlay(-min(tunnel, solid), size * (0.022 + 0.012 * float(level))));
        solid = max(solid, tunnel);
        p = turned * fold(p);
        size /= 3.0;
    }
    return edge;
}

// The light of a flame at the centre. The more squarely a wall faces it, the faster the distance grows that way.
vec3 firelight(vec3 p) {
    float nudge = 2.0 * detailSize + 1e-4, radius2 = dot(p, p) + 1e-9;
    float facing = (sdf(p - nudge * p * inversesqrt(radius2)) - sdf(p)) / nudge;
    float heat = (0.1 + clamp(facing, 0.0, 1.0)) / (0.6 + 1.6 * radius2 * radius2);
    return glow * heat * vec3(1.5, 0.1 + 0.26 * heat, 0.02 + 0.03 * heat * heat);
}

// Clouded lapis outside, red lacquer within, and gold along every edge.
Material material(vec3 p) {
    float within = smoothstep(0.0, 0.02, -box(p, vec3(1)));
    float gilt = onEdge(p);
    float cloud = smoothstep(0.25, 0.85, fractalNoise(3.0 * p, 3));
    vec3 lapis = mix(vec3(0.002, 0.005, 0.035), vec3(0.005, 0.04, 0.2), cloud);
    vec3 colour = mix(mix(lapis, vec3(0.16, 0.012, 0.006), within), vec3(0.95, 0.55, 0.17), gilt);
    vec3 emission = within * firelight(p) * mix(vec3(0.4), vec3(2.0, 4.5, 5.0), gilt);
    return Material(colour, mix(0.25, 0.4, gilt), 0.65 * gilt, emission);
}
