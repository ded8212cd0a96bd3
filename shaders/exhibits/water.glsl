#pragma title "Lagoon"
#pragma about "A block cut from a warm sea and left without a tank, with its ripples, its sunbeams and its fish."
#pragma bounds 1
#pragma period 7200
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
    height *= ripples * mix(0.06, 1.0, smoothstep(0.0, 0.7, p.y)) * smoothstep(-1.0, -0.8, p.y);
    return 0.8 * (roundedBox(p - vec3(0, -0.2, 0), vec3(0.8), 0.09) + height);
}

float refractiveIndex() { return index; }
Material material(vec3 p) { return Material(vec3(0.3, 0.8, 0.9), 0.13, 0.0, vec3(0)); }

// The net of light that ripples gather: bright where a sum of bent waves crosses zero.
float caustic(vec2 p) {
    vec4 bend = wave(p * mat4x2(5, 2, -3, 6, 11, -4, 5, 12) + vec4(7, -9, 11, 8) * phase());
    vec4 lines = wave(p * mat4x2(11, 3, -4, 12, 9, -9, -8, -7) + 1.1 * bend + 0.5 * bend.wzxy);
    vec2 near = max(1.0 - 1.6 * abs(lines.xz + lines.yw), 0.0);
    return dot(near * near, near);
}

// One fish, and its twin across a circle that rises and falls. It swims along Z of q.
float school(vec3 p) {
    vec2 heading = normalize(wave(vec4(0, 0.5 * PI, 0, 0) + 3.0 * phase() + 1.1).xy);
    vec2 ring = mat2(heading.y, -heading.x, heading) * p.xz;
    float twin = sign(ring.x);
    vec3 q = vec3(abs(ring.x) - 0.42, p.y + 0.15 + 0.2 * twin + 0.2 * p.x, twin * ring.y);
    q.x += 0.5 * q.z * q.z + 0.12 * min(q.z, 0.0) * wave(vec4(9.0 * q.z + 50.0 * phase())).x;
    float body = length(q * vec3(1.6, 1, 0.5) - vec3(0, 0, 0.03)) - 0.095;
    float tail = max(max(abs(q.x) - 0.028, abs(q.y) + 0.7 * (q.z + 0.08)), -0.22 - q.z - 0.5 * abs(q.y));
    float fins = max(max(abs(q.x) - 0.02, abs(q.y - 0.02) + 0.5 * q.z - 0.13), -q.z - 0.03 - 0.4 * (q.y - 0.1));
    return min(smoothUnion(body, tail, 0.02), fins);
}

Medium medium(vec3 p) {
    float light = caustic(p.xz + vec2(0.2, -0.1) * p.y);
    float shaft = light * smoothstep(-0.7, 0.7, p.y) * (1.0 - smoothstep(0.1, 0.75, length(p.xz)));
    float sand = 80.0 * (1.0 - smoothstep(-0.88, -0.84, p.y + 0.04 * p.x * p.z));
    float gold = 90.0 * fish * (1.0 - smoothstep(-0.015, 0.01, school(p)));
    vec3 sandColour = vec3(0.55, 0.4, 0.2), goldColour = vec3(1, 0.1, 0.004) + vec3(0, 0.1, 0.01) * light;

    vec3 scattering = depth * vec3(0.002, 0.022, 0.05) + 0.6 * sand * sandColour + gold * goldColour;
    vec3 absorption = depth * vec3(0.6, 0.12, 0.06) + sand * (1.0 - 0.6 * sandColour) + gold * (1.0 - goldColour);
    vec3 glow = light * (beams * shaft * vec3(0.3, 0.75, 0.7) + sand * sandColour) + 0.3 * gold * goldColour;
    return Medium(scattering, absorption, max(glow, 0.0));
}
