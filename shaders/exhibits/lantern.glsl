#pragma title "Lantern"
#pragma about "One pane of stained glass, mirrored round and round. It is the only lamp in this corner of the room."
#pragma bounds 1
#pragma foot -1, 0.7
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform int sides = 8;     // [5, 12] Sides
uniform float glow = 1.0;  // [0, 3] Glow
uniform float hue = 0.0;   // [0, 1] Colour of the glass

const vec3 FLAME = vec3(0, -0.25, 0);

// The distance from the axis to the middle of a side, at each height: a bowl, a drum and an onion dome.
float girth(float y) {
    float bowl = 0.5 - 3.2 * pow(max(-0.52 - y, 0.0), 2.0), rise = clamp((y - 0.14) / 0.68, 0.0, 1.0);
    float dome = (0.4 + 0.75 * rise) * (1.0 - smoothstep(0.0, 1.0, rise)) + 0.03;
    return y < 0.14 ? bowl : dome;
}

// One side, by polar repetition: x runs outwards, and y across it.
vec2 onSide(vec3 p) { return repeatedRound(p.xz + vec2(1e-9, 0), float(sides)); }

float glass(vec3 p, vec2 side) { return max(0.55 * (side.x - girth(p.y)), abs(p.y + 0.02) - 0.82); }

// The ribs along its corners, two cornices, the foot, and the ring that it would hang by.
float brass(vec3 p, vec2 side) {
    float reach = girth(p.y), corner = reach * tan(PI / float(sides));
    float ribs = max(0.55 * length(vec2(side.x - reach, abs(side.y) - corner)) - 0.011, abs(p.y + 0.02) - 0.82);
    float cornices = rectangle(vec2(max(side.x - 0.3, 0.0), abs(p.y + 0.19) - 0.33), vec2(0.23, 0.008)) - 0.014;
    float foot = max(0.7 * (side.x - 0.13 + 1.7 * (p.y + 0.82)), abs(p.y + 0.9) - 0.1);
    float top = min(sphere(p - vec3(0, 0.8, 0), 0.055), torus((p - vec3(0, 0.915, 0)).xzy, 0.065, 0.014));
    return min(min(ribs, cornices), min(foot, top));
}

float sdf(vec3 p) {
    vec2 side = onSide(p);
    return min(glass(p, side), brass(p, side));
}

// Eight-pointed stars, each the union of two squares, with a rosette in it. Gives the glass's colour, and the distance
// to the nearest lead.
vec4 pane(vec2 at) {
    vec2 q = abs(fract(at + 0.5) - 0.5);
    float star = min(max(q.x, q.y), 0.7071 * (q.x + q.y)) - 0.35;
    vec2 wedge = repeatedRound(q + 1e-6, 8.0);
    float petal = length(vec2(wedge.x - 0.19, 1.7 * wedge.y)) - 0.11, eye = length(q) - 0.075;
    bool odd = mod(floor(at.y + 0.5), 2.0) > 0.5;
    vec3 colour = star > 0.0 ? vec3(1, 0.36, 0.03) : odd ? vec3(0.7, 0.012, 0.02) : vec3(0.01, 0.14, 0.6);
    colour = petal < 0.0 ? (odd ? vec3(1, 0.55, 0.1) : vec3(0.05, 0.6, 0.42)) : colour;
    return vec4(eye < 0.0 ? vec3(1, 0.75, 0.35) : colour, min(abs(star), min(0.8 * abs(petal), abs(eye))));
}

Material material(vec3 p) {
    const Material BRASS = Material(vec3(0.85, 0.55, 0.2), 0.35, 0.3, vec3(0.03, 0.012, 0.002));
    vec2 side = onSide(p);
    if (brass(p, side) < glass(p, side)) return BRASS;

    // The pattern narrows with the side, and so stays in step with the ribs.
    float width = 2.0 * girth(p.y) * tan(PI / float(sides));
    float along = p.y > 0.14 ? 0.5 + 3.0 * (p.y - 0.14) * (0.8 + 1.6 * p.y) : (p.y + 0.025) / 0.33;
    vec4 piece = pane(vec2(side.y / width, along));
    float pixel = detailSize / width + 1e-6, clear = smoothstep(-pixel, pixel, piece.w - 0.012);
    float ripples = 0.55 + 0.9 * fractalNoise(p * vec3(45, 18, 45), 2), near = 1.1 / dot(p - FLAME, p - FLAME);
    return Material(vec3(0.02), 0.3, 0.0, glow * clear * ripples * near * mix(piece.rgb, piece.gbr, hue));
}
