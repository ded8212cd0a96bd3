#pragma title "Pulse"
#pragma about "Each ribbon sings one pitch, the lowest at the bottom, and the room answers the beat. M plays it aloud."
#pragma bounds 1
#pragma foot -1, 0.8
#pragma dense_rays
#pragma beat 6, 0.8, 2.2
#pragma period 7200
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"
#include "lib/sound.glsl"

uniform int rings = 9;      // [7, 40] Rings
uniform float gain = 1.0;  // [0.3, 2] Gain
uniform float sway = 1.0;  // [0, 2] Sway
uniform float glow = 1.0;  // [0, 3] Glow

const float HEIGHT = 0.82;  // of the top ribbon above the heart
const vec3 HEART = vec3(0, 0.07, 0);

// The stack leans towards the visitor, who then sees each ribbon as a ring.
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

// A ribbon swells with its pitch, and rings like a bell's rim: the higher the pitch, the more waves run round it. Gives
// a point's place in its cross-section, across and along its width, and then half that width and its loudness.
vec4 inRibbon(vec3 p, float across, float turns, float ring) {
    float pitch = pitchOf(ring), loudness = loudnessOf(pitch), height = 2.0 * pitch - 1.0;
    float phase = floor(3.0 + 4.0 * pitch) * turns + 1.5 * pitch + fract(uTime / 1.5), swing = sway * (0.45 + 0.6 * loudness);
    float radius = sqrt(1.0 - 0.88 * height * height) * (0.52 + 0.35 * loudness + 0.07 * swing * wave(phase));
    // It leans with the globe that it lies on, and twists as the wave goes by.
    vec2 width = normalize(vec2(0.9 * swing * wave(phase + 0.25) - 0.55 * height, 1));
    vec2 off = vec2(across - radius, p.y - HEIGHT * (height + 0.3 * swing * wave(phase + 0.5) / float(rings)));
    return vec4(dot(off, vec2(width.y, -width.x)), dot(off, width), (0.3 + 0.42 * loudness) * HEIGHT / float(rings), loudness);
}

float ribbon(vec4 at) { return 0.6 * (length(vec2(at.x, max(abs(at.y) - at.z, 0.0))) - 0.008); }

// The heart beats with the bass.
float heart(vec3 p, float bass) { return sphere(p - HEART, 0.17 + 0.15 * bass * bass); }

// A black bowl, like a loudspeaker's cone, from which the ribbons rise.
float bowl(vec3 p) {
    return smoothIntersection(cylinder(p + vec3(0, 0.93, 0), 0.6, 0.05) - 0.02, 0.95 * (p.y + 0.98 - 0.2 * length(p.xz)), 0.02);
}

// The ribbons beyond the nearest two are most of a spacing away.
float sdf(vec3 p) {
    vec3 q = inStack(p);
    float below = min(floor(ringAt(q.y)), float(rings - 2)), across = length(q.xz), turns = atan(q.z, q.x + 1e-9) / TAU;
    float others = max(0.9 * HEIGHT / float(rings), sphere(q, 0.97));
    float nearest = min(ribbon(inRibbon(q, across, turns, below)), ribbon(inRibbon(q, across, turns, below + 1.0)));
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
    return mix(vec3(0.7, 0.05, 0.005), vec3(2.6, 1.0, 0.15), seams * seams * seams) * (1.6 + 3.0 * bass * bass);
}

// Satin that is lit from within: its hems burn, a sheen runs along it where it faces the eye, and the heart warms its back.
Material satin(vec3 q, float bass) {
    float across = length(q.xz), ring = round(ringAt(q.y));
    vec4 at = inRibbon(q, across, atan(q.z, q.x + 1e-9) / TAU, ring);
    vec3 colour = neon(pitchOf(ring)), way = inStack(HEART + viewDirection);
    float along = at.y / at.z, hem = pow(min(abs(along), 1.0), 7.0), power = 0.15 + 0.9 * bass + 0.8 * at.w + 5.0 * at.w * at.w;
    float facing = abs(dot(normalize(q + vec3(0, 0.5 * along, 0) + 1e-9), way)), sheen = pow(facing, 10.0);
    vec3 front = colour * (0.06 + 0.16 * facing * facing + 0.7 * sheen);
    vec3 back = (0.04 + 0.12 * bass * bass) * mix(colour, vec3(1, 0.25, 0.03), 0.3);
    return Material(0.1 * colour, 0.3, 0.0, glow * power * mix(at.x > 0.0 ? front : back, 1.6 * colour + 0.02 + 0.04 * at.w, hem));
}

Material material(vec3 p) {
    float bass = loudnessOf(0.05);
    if (heart(p, bass) > 0.02 && bowl(p) > 0.01) return satin(inStack(p), bass);
    // The bass sends ripples out over the bowl.
    float across = length(p.xz), ripples = max(wave(7.0 * across - fract(uTime)), 0.0);
    vec3 onBowl = neon(0.1) * bass * bass * (0.1 + ripples * ripples) * max(1.0 - 1.75 * across, 0.0);
    return Material(vec3(0.02), 0.3, 0.0, glow * (bowl(p) < 0.01 ? onBowl : embers(p, bass)));
}
