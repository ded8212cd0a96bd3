#pragma title "Lagoon"
#pragma about "A block cut from a warm sea and left without a tank, with its ripples, its sunbeams and its fish."
#pragma bounds 1
#pragma foot -1, 0.9
#pragma period 7200
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform float ripples = 1.0;  // [0, 1.6] Height of the ripples
uniform float depth = 1.0;    // [0, 3] Depth of colour
uniform float beams = 1.0;    // [0, 3] Sunbeams
uniform float fish = 1.0;     // [0, 1] Goldfish
uniform float index = 1.33;   // [1, 1.6] Refractive index
uniform float speed = 1.0;    // [0, 3] Speed

const float PERIOD = 60.0;  // seconds. Everything moves at a whole multiple of this rate.

float phase() { return TAU * fract(uTime * speed / PERIOD); }

// Smooth, with the period of a sine and close to its shape, at a fraction of its cost.
vec4 wave(vec4 angle) {
    vec4 x = 2.0 * fract(angle / TAU) - 1.0;
    return 4.0 * x * (abs(x) - 1.0);
}

float sdf(vec3 p) {
    // Four trains of waves cross the top, and die away down the sides. The shorter ones beat faster.
    vec4 swell = wave(p * mat4x3(4, 2, 2, -3, 3, 6, 9, -5, -7, 7, 9, 15) + vec4(11, 14, -18, 22) * phase());
    float ring = sin(24.0 * length(p - vec3(0.25, 0.62, -0.15)) - 26.0 * phase());
    float height = dot(swell, vec4(0.026, 0.02, 0.011, 0.005)) + 0.006 * ring;
    height *= ripples * mix(0.02, 1.0, smoothstep(0.25, 0.7, p.y)) * smoothstep(-1.0, -0.8, p.y);
    return 0.8 * (roundedBox(p - vec3(0, -0.2, 0), vec3(0.8), 0.04) + height);
}

float refractiveIndex() { return index; }
Material material(vec3 p) { return Material(vec3(0.3, 0.8, 0.9), 0.08, 0.0, vec3(0)); }

// The net of light that ripples gather: bright where a sum of bent waves crosses zero.
float caustic(vec2 p) {
    vec4 bend = wave(p * mat4x2(5, 2, -3, 6, 11, -4, 5, 12) + vec4(7, -9, 11, 8) * phase());
    vec4 lines = wave(p * mat4x2(11, 3, -4, 12, 9, -9, -8, -7) + 1.1 * bend + 0.5 * bend.wzxy);
    vec2 near = max(1.0 - 1.6 * abs(lines.xz + lines.yw), 0.0);
    return dot(near * near, near);
}

#include "water/life.glsl"

Medium medium(vec3 p) {
    float light = caustic(1.3 * p.xz + vec2(0.26, -0.13) * p.y);
    float shaft = light * smoothstep(-0.6, 0.7, p.y) * (1.0 - smoothstep(0.1, 0.75, length(p.xz)));
    Matter here = matterAt(p, light);

    // The light in a medium is too coarse to model a fin, so each thing's colour and shading are given off as a glow.
    // The passes that ask only how much light is stopped are then spared all their patterns.
    vec3 scattering = depth * vec3(0.002, 0.026, 0.05) + here.density * vec3(0.07, 0.05, 0.02);
    vec3 absorption = depth * vec3(0.4, 0.09, 0.05) + here.density * vec3(0.93, 0.95, 0.98);
    vec3 glow = beams * light * shaft * vec3(0.25, 0.6, 0.55) + depth * vec3(0, 0.02, 0.035) + here.density * here.colour * (0.1 + here.shading);
    return Medium(scattering, absorption, max(glow, 0.0));
}
