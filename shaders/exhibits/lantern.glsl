#pragma title "Lantern"
#pragma about "One pane of stained glass, mirrored round and round. Its flame throws that pattern over the room."
#pragma bounds 1
#pragma foot -1, 0.5
#pragma flame 0, -0.1, 0, 22
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform int sides = 8;     // [5, 12] Sides
uniform float glow = 1.0;  // [0, 3] Glow
uniform float hue = 0.0;   // [0, 1] Colour of the glass

const vec3 FLAME = vec3(0, -0.1, 0);

// The distance from the axis to the middle of a side, at each height: a bowl, a drum and an onion dome.
float girth(float y) {
    float bowl = 0.5 - 3.2 * pow(max(-0.52 - y, 0.0), 2.0), rise = clamp((y - 0.14) / 0.68, 0.0, 1.0);
    float dome = (0.4 + 0.75 * rise) * (1.0 - smoothstep(0.0, 1.0, rise)) + 0.03;
    return y < 0.14 ? bowl : dome;
}

// One side, by polar repetition: x runs outwards, and y across it.
vec2 onSide(vec3 p) { return repeatedRound(p.xz + vec2(1e-9, 0), float(sides)); }

// It is hollow, so that the flame has the panes round it.
float glass(vec3 p, vec2 side) { return max(0.55 * (abs(side.x - girth(p.y) + 0.015) - 0.015), abs(p.y + 0.02) - 0.82); }

// The ribs along its corners, two cornices, the foot, and the ring that it would hang by.
float brass(vec3 p, vec2 side) {
    float reach = girth(p.y), corner = reach * tan(PI / float(sides));
    float ribs = max(0.55 * length(vec2(side.x - reach, abs(side.y) - corner)) - 0.011, abs(p.y + 0.02) - 0.82);
    float cornices = rectangle(vec2(side.x - 0.46, abs(p.y + 0.19) - 0.33), vec2(0.07, 0.006)) - 0.014;
    float foot = max(0.7 * (side.x - 0.13 + 1.7 * (p.y + 0.82)), abs(p.y + 0.9) - 0.1);
    float top = min(sphere(p - vec3(0, 0.8, 0), 0.055), torus((p - vec3(0, 0.915, 0)).xzy, 0.065, 0.014));
    return min(min(ribs, cornices), min(foot, top));
}

float sdf(vec3 p) {
    vec2 side = onSide(p);
    return min(glass(p, side), brass(p, side));
}

// Eight-pointed stars, each the union of two squares, with a rosette in it. Gives what the glass lets through, and the
// distance to the nearest lead. No two pieces of glass are quite alike.
vec4 pane(vec2 at) {
    vec2 local = fract(at + 0.5) - 0.5, q = abs(local), wedge = repeatedRound(q + 1e-6, 8.0);
    float star = min(max(q.x, q.y), 0.7071 * (q.x + q.y)) - 0.35, eye = length(q) - 0.07;
    float petal = length(vec2(wedge.x - 0.18, 1.8 * wedge.y)) - 0.11;
    bool odd = mod(floor(at.y + 0.5), 2.0) > 0.5;
    vec3 colour = star > 0.0 ? vec3(0.7, 0.3, 0.015) : odd ? vec3(0.6, 0.004, 0.012) : vec3(0.004, 0.035, 0.6);
    colour = petal < 0.0 ? (odd ? vec3(0.9, 0.62, 0.2) : vec3(0.03, 0.55, 0.4)) : colour;
    colour = eye < 0.0 ? (odd ? vec3(0.9, 0.8, 0.6) : vec3(1, 0.2, 0.01)) : colour;
    float piece = hash(ivec3(floor(at + 0.5), floor(atan(local.y, local.x + 1e-9) * 4.0 / PI + 0.5)));
    float spoke = star < 0.0 && wedge.x > 0.28 ? abs(wedge.y) : 1.0;
    return vec4(colour * (0.55 + 0.7 * piece), min(min(abs(star), spoke), min(0.8 * abs(petal), abs(eye))));
}

// What the glass lets through at a point of it. The pattern narrows with the side, and so stays in step with the ribs.
vec3 stain(vec3 p, float blur) {
    float width = 2.0 * girth(p.y) * tan(PI / float(sides));
    float along = p.y > 0.14 ? 0.5 + 3.0 * (p.y - 0.14) * (0.8 + 1.6 * p.y) : (p.y + 0.025) / 0.33;
    vec4 piece = pane(vec2(onSide(p).y / width, along));
    float edge = blur / max(width, 0.01) + 1e-6;
    // The glass is thicker beside each lead, and so deeper in colour.
    vec3 colour = piece.rgb * mix(piece.rgb + 0.25, vec3(1), smoothstep(0.0, 0.07, piece.w));
    return mix(colour, colour.gbr, hue) * smoothstep(-edge, edge, piece.w - 0.013);
}

// What a ray meets behind the glass: the flame, its glare, and the lit panes on the far side.
vec3 within(vec3 p, vec3 way) {
    vec3 past = p + dot(FLAME - p, way) * way - FLAME;
    past.y *= past.y > 0.0 ? 0.4 : 0.8;
    float miss2 = dot(past, past), chord = -2.0 * dot(p.xz, way.xz) / (dot(way.xz, way.xz) + 0.05);
    vec3 flame = vec3(1, 0.8, 0.55) * (90.0 * exp(-260.0 * miss2) + 0.24 / (miss2 + 0.012));
    return flame + 0.7 * dot(stain(clamp(p + chord * way, -0.8, 0.8), 0.012), vec3(0.8, 1.2, 0.6));
}

Material material(vec3 p) {
    vec2 side = onSide(p);
    vec3 fromFlame = normalize(p - FLAME + vec3(0, 1e-9, 0));
    bool isInside = dot(viewDirection, fromFlame) > 0.9;
    if (brass(p, side) < glass(p, side)) return Material(vec3(0.6, 0.36, 0.13), 0.28, 1.0, vec3(0));

    // The glass is hand-blown, and its ripples bend the ray.
    vec3 ripples = vec3(valueNoise(p * vec3(34, 15, 34)), valueNoise(p * vec3(52, 30, 52) + 7.0), 0) - 0.5;
    vec3 light = isInside ? vec3(1, 0.85, 0.7) : (1.0 + ripples.y) * within(p, normalize(viewDirection + 0.22 * ripples.xyx + vec3(0, 1e-9, 0)));
    return Material(vec3(0.015), 0.25, 0.0, glow * stain(p, isInside ? 0.004 : detailSize) * light);
}
