#pragma title "Pulse"
#pragma about "Each ring listens to one pitch, the lowest at the bottom. M lets you hear what they hear."
#pragma bounds 1
#pragma period 7200
#include "lib/sound.glsl"

uniform int rings = 21;    // [7, 40] Rings
uniform float gain = 1.0;  // [0.3, 2] Gain
uniform float sway = 1.0;  // [0, 2] Sway
uniform float glow = 1.0;  // [0, 3] Glow

const float RADIUS = 0.92, CORE = 0.3;

// Music is quieter in the treble, which is made up for.
float loudnessOf(float pitch) { return clamp(gain * (1.7 * loudnessAtPitch(pitch) - 0.75 + 0.65 * pitch), 0.0, 1.0); }

float pitchOf(float ring) { return (ring + 0.5) / float(rings); }
float ringAt(float height) { return clamp((0.5 * height / RADIUS + 0.5) * float(rings) - 0.5, 0.0, float(rings - 1)); }

// A washer with a round rim. At its loudest, it reaches the sphere.
float washer(vec3 p, float ring) {
    float pitch = pitchOf(ring), height = RADIUS * (2.0 * pitch - 1.0);
    float fullest = sqrt(RADIUS * RADIUS - height * height);
    float outer = fullest * mix(0.62, 1.0, loudnessOf(pitch));
    vec2 off = sway * 0.025 * sin(5.0 * height - 6.2831853 * fract(uTime / 3.0) + vec2(0, 1.57));
    float across = length(p.xz - off), thickness = 0.5 * RADIUS / float(rings);
    return length(vec2(across - clamp(across, 0.72 * outer, outer - thickness), p.y - height)) - thickness;
}

float core(vec3 p) { return length(p) - CORE; }

// Rings beyond the nearest two are at least a spacing away.
float sdf(vec3 p) {
    float below = min(floor(ringAt(p.y)), float(rings - 2));
    float others = max(2.0 * RADIUS / float(rings), length(p) - RADIUS - 0.05);
    return min(min(washer(p, below), washer(p, below + 1.0)), min(others, core(p)));
}

Material material(vec3 p) {
    if (core(p) < 0.01) return Material(vec3(0.1), 0.3, 0.0, glow * vec3(3.0, 1.2, 0.4) * (0.3 + loudnessOf(0.05)));
    float pitch = pitchOf(round(ringAt(p.y))), loudness = loudnessOf(pitch);
    vec3 hue = mix(mix(vec3(1.0, 0.05, 0.03), vec3(1.0, 0.45, 0.05), smoothstep(0.0, 0.45, pitch)), vec3(0.02, 0.5, 1.0),
                   smoothstep(0.45, 0.85, pitch));
    return Material(0.06 + 0.55 * hue, 0.3, 0.5, glow * hue * loudness * loudness * loudness);
}
