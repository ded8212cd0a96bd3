#pragma title "Eclipse in a Cloud"
#pragma about "Nothing here has a surface: the dark moon is only thicker mist, and its shadow is light gone missing."
#pragma bounds 1
#pragma foot -0.82, 0.9
#pragma light -1.5, 2.25, 0.1
#pragma period 7200
#include "lib/easing.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform float objectDensity = 90.0;  // [0, 150] Density of the moon
uniform float objectSize = 0.21;      // [0.1, 0.3] Size of the moon
uniform float billows = 40.0;        // [0, 60] Density of the billows
uniform float haze = 1.0;            // [0, 4] Density of the haze
uniform float forwards = 0.1;        // [-0.3, 0.8] Forward scattering
uniform float speed = 1.0;           // [0, 4] Speed

const vec3 MOON = vec3(-0.34, 0.5, 0.05);
// Askew, so that no two layers of puffs line up.
const mat3 ASKEW = mat3(2, 2, -1, -1, 2, 2, 2, -1, 2) / 3.0;

float anisotropy() { return forwards; }

// Negative in a ball about each point of a lattice, and creased where the balls meet.
float puffs(vec3 p) {
    vec3 offset = fract(p) - 0.5;
    return 1.2 * dot(offset, offset) - 0.3;
}

// Four sizes of puffs, each bent round the last. A lattice that has drifted by one cell is back where it began.
vec4 cauliflower(vec3 p) {
    float drift = fract(uTime * speed / 60.0);
    vec4 layers;
    p = 2.1 * ASKEW * p;
    layers.x = puffs(p + vec3(0, -drift, 0.3));
    p = 2.2 * ASKEW * p.zxy + layers.x;
    layers.y = puffs(p + vec3(2.0 * drift, 0, 0));
    p = 2.1 * ASKEW * p.xzy + layers.y;
    layers.z = puffs(p - 2.0 * drift);
    layers.w = puffs(2.1 * ASKEW * p.yxz + layers.z);
    return layers;
}

// A disc of glowing streamers just behind the moon, so that from the front the moon eclipses it.
vec3 corona(vec3 p) {
    p.xz = rotation(-0.2) * p.xz;
    float radius = length(p.xy) + 1e-6, beyond = max(radius - objectSize, 0.0);
    vec2 way = p.xy / radius;
    float streamers = 0.5 + 1.1 * puffs(vec3(2.3 * way + 0.3, 0.2)) + 0.9 * puffs(vec3(6.1 * way, 0.4));
    float glare = exp(-beyond / (0.016 + 0.045 * max(streamers, 0.1))) * (1.0 - smoothstep(0.15, 0.25, beyond));
    return 22.0 * glare * max(1.0 - abs(p.z + 0.1) / 0.1, 0.0) * step(objectSize, length(p)) * mix(vec3(1, 0.4, 0.1), vec3(1, 0.8, 0.5), glare);
}

// A cumulus: a long bank with a flat base, which catches the moon's shadow, and a tower at each end.
float heap(vec3 p) {
    float bank = sphere(vec3(max(abs(p.x) - 0.56, 0.0), p.y + 0.62, 0.55 * p.z), 0.21);
    float right = smoothUnion(sphere(p - vec3(0.6, -0.28, -0.36), 0.25), sphere(p - vec3(0.62, 0.08, -0.42), 0.17), 0.25);
    float left = sphere(p - vec3(-0.6, -0.36, -0.05), 0.22);
    return smoothUnion(bank, min(left, right), 0.22);
}

Medium medium(vec3 p) {
    vec4 layers = cauliflower(p);
    float depth = -heap(p) - dot(layers, vec4(0.3, 0.2, 0.085, 0.035));
    float thick = billows * smoothstep(-0.004, 0.016, depth) * smoothstep(-0.82, -0.66, p.y + 0.2 * layers.y);
    // A beam of haze lies along the light. It is hardly deeper than the moon, or its lit front would hide the shaft.
    vec2 inBeam = mat2(0.84, -0.54, 0.54, 0.84) * (p.xy - MOON.xy);
    float spread = abs(inBeam.x) / (0.55 - 0.2 * inBeam.y), rays = 1.6 + 0.9 * puffs(vec3(7.0 * inBeam.x / (1.0 - 0.35 * inBeam.y), 0.3, 0.2));
    // It thickens along the way, which makes up for the light that it has taken.
    float thin = (1.0 - 1.1 * min(inBeam.y, 0.0)) * haze * rays * fadeOut(0.5, 1.05, spread + 0.2 * layers.y) * fadeOut(0.08, 0.15, abs(p.z - MOON.z)) * fadeOut(-0.35, 0.2, inBeam.y + 0.15 * layers.y);
    thin *= fadeOut(0.75, 0.98, max(abs(p.x), abs(p.y - 0.1) + 0.1));
    float moon = objectDensity * fadeOut(-0.03, 0.0, sphere(p - MOON, objectSize));

    // Creases are too fine to shade themselves, so they are painted darker, and so is the rainy base.
    vec3 white = mix(vec3(1, 0.98, 0.95), vec3(0.4, 0.47, 0.66), smoothstep(-0.15, 0.45, layers.z + 0.6 * layers.w));
    white *= mix(vec3(0.3, 0.36, 0.52), vec3(1), smoothstep(-0.78, -0.4, p.y));
    vec3 slate = vec3(0.03, 0.035, 0.08) * (1.0 + 2.0 * layers.z);
    vec3 scattering = thick * white + thin * vec3(1, 0.97, 0.9) + moon * slate;
    // Dusk glows where no light arrives, so the shaft differs from the haze in hue as well.
    vec3 dusk = (thick + 0.7 * thin) * vec3(0.003, 0.007, 0.035);
    return Medium(scattering, thick + thin + moon - scattering, dusk + corona(p - MOON) * min(objectDensity / 90.0, 1.0));
}
