#pragma title "Pulse"
#pragma about "Each ring of light sings one pitch, the lowest at the bottom. M lets you hear what they hear."
#pragma bounds 1
#pragma foot -1, 0.8
#pragma dense_rays
#pragma period 7200
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"
#include "lib/sound.glsl"

uniform int rings = 18;    // [7, 40] Rings
uniform float gain = 1.0;  // [0.3, 2] Gain
uniform float sway = 1.0;  // [0, 2] Sway
uniform float glow = 1.0;  // [0, 3] Glow

const float HEIGHT = 0.82;  // of the top ring above the heart
const vec3 HEART = vec3(0, 0.07, 0);

// The stack leans towards the visitor, who then sees each ring as a ring.
vec3 inStack(vec3 p) {
    p -= HEART;
    p.yz = rotation(-0.42) * p.yz;
    p.xy = rotation(0.2) * p.xy;
    return p;
}

// Music is quieter in the treble, which is made up for.
float loudnessOf(float pitch) { return clamp(gain * (1.9 * loudnessAtPitch(pitch) - 0.95 + 0.75 * pitch), 0.0, 1.0); }

float pitchOf(float ring) { return (ring + 0.5) / float(rings); }
float ringAt(float height) { return clamp((0.5 * height / HEIGHT + 0.5) * float(rings) - 0.5, 0.0, float(rings - 1)); }

// Close to a sine with a period of 1, at a fraction of its cost.
float wave(float turns) {
    turns -= floor(turns + 0.5);
    return turns * (8.0 - 16.0 * abs(turns));
}

float thicknessOf(float loudness) { return (0.22 + 0.2 * loudness) * HEIGHT / float(max(rings, 18)); }

// A ring swells with its pitch, and rings like a bell's rim: the higher the pitch, the more waves run round it.
float tube(vec3 p, float across, float turns, float ring) {
    float pitch = pitchOf(ring), loudness = loudnessOf(pitch), height = 2.0 * pitch - 1.0;
    float ripple = wave(floor(4.0 + 7.0 * pitch) * turns + 1.5 * pitch + fract(uTime / 1.5));
    float radius = sqrt(1.0 - 0.88 * height * height) * (0.5 + loudness * (0.3 + 0.055 * sway * ripple));
    vec2 off = vec2((across - radius) * 0.75, p.y - HEIGHT * height);
    return length(off) - thicknessOf(loudness);
}

// The heart beats with the bass.
float heart(vec3 p, float bass) { return sphere(p - HEART, 0.14 + 0.15 * bass * bass); }

// A black bowl, like a loudspeaker's cone, from which the rings rise.
float bowl(vec3 p) {
    return smoothIntersection(cylinder(p + vec3(0, 0.93, 0), 0.6, 0.05) - 0.02, 0.95 * (p.y + 0.98 - 0.2 * length(p.xz)), 0.02);
}

// Rings beyond the nearest two are at least a spacing away.
float sdf(vec3 p) {
    vec3 q = inStack(p);
    float below = min(floor(ringAt(q.y)), float(rings - 2)), across = length(q.xz), turns = atan(q.z, q.x + 1e-9) / TAU;
    float others = max(1.6 * HEIGHT / float(rings), sphere(q, 0.93));
    float nearest = min(tube(q, across, turns, below), tube(q, across, turns, below + 1.0));
    return min(min(nearest, others), min(heart(p, loudnessOf(0.05)), bowl(p)));
}

// From ember through rose and violet to ice.
vec3 neon(float pitch) {
    vec3 low = mix(vec3(1.0, 0.2, 0.015), vec3(1.0, 0.015, 0.16), smoothstep(0.0, 0.3, pitch));
    return mix(mix(low, vec3(0.22, 0.03, 1.0), smoothstep(0.3, 0.62, pitch)), vec3(0.02, 0.6, 1.0), smoothstep(0.6, 0.92, pitch));
}

// The heart boils, in cells that are hottest along their seams.
vec3 embers(vec3 p, float bass) {
    vec3 way = normalize(p - HEART + vec3(0, 1e-9, 0));
    float seams = 1.0 - abs(2.0 * fractalNoise(4.0 * way + 0.6 * wave(uTime / 12.0), 3) - 1.0);
    return mix(vec3(0.7, 0.05, 0.005), vec3(2.6, 1.0, 0.15), seams * seams * seams) * (0.8 + 3.0 * bass * bass);
}

// A neon tube is hottest along a line, here its outer shoulder, and only deeply coloured away from that.
vec3 ringLight(vec3 q) {
    float pitch = pitchOf(round(ringAt(q.y))), loudness = loudnessOf(pitch);
    float height = (q.y - HEIGHT * (2.0 * pitch - 1.0)) / thicknessOf(loudness) - 0.3;
    float hot = max(1.0 - 1.6 * height * height, 0.0), power = 0.14 + 6.0 * loudness * loudness;
    return power * (neon(pitch) * (0.25 + 0.75 * hot) + mix(0.04, 0.2, smoothstep(0.1, 0.4, pitch)) * loudness * hot * hot * hot);
}

Material material(vec3 p) {
    float bass = loudnessOf(0.05);
    vec3 light = heart(p, bass) < 0.02 ? embers(p, bass) : ringLight(inStack(p));
    // The bass sends ripples out over the bowl.
    float across = length(p.xz), ripples = max(wave(7.0 * across - fract(uTime)), 0.0);
    vec3 onBowl = neon(0.1) * bass * bass * (0.1 + ripples * ripples) * max(1.0 - 1.75 * across, 0.0);
    return Material(vec3(0.02), 0.3, 0.0, glow * (bowl(p) < 0.01 ? onBowl : light));
}
