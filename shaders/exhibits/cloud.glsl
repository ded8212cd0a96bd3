#pragma title "Eclipse in a Cloud"
#pragma about "Nothing here has a surface: the dark moon is only thicker mist, and its shadow is light gone missing."
#pragma bounds 1
#pragma foot -0.82, 0.9
#pragma light -1.9, 2.8, 0.5
#pragma period 7200
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform float objectDensity = 90.0;  // [0, 150] Density of the moon
uniform float objectSize = 0.22;     // [0.1, 0.3] Size of the moon
uniform float billows = 28.0;        // [0, 40] Density of the billows
uniform float haze = 1.0;            // [0, 4] Density of the haze
uniform float forwards = 0.25;       // [-0.3, 0.8] Forward scattering
uniform float speed = 1.0;           // [0, 4] Speed

const vec3 MOON = vec3(-0.2, 0.5, 0.12);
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
    float glare = exp(-beyond / (0.018 + 0.07 * max(streamers, 0.1))) * (1.0 - smoothstep(0.15, 0.25, beyond));
    return 22.0 * glare * max(1.0 - abs(p.z + 0.1) / 0.1, 0.0) * step(objectSize, length(p)) * mix(vec3(1, 0.4, 0.1), vec3(1, 0.8, 0.5), glare);
}

Medium medium(vec3 p) {
    vec4 layers = cauliflower(p);
    float lumps = dot(layers, vec4(0.3, 0.17, 0.075, 0.035));
    // A bank below the moon, to catch its shadow, and a tower behind.
    float bank = circle(vec2(max(length(p.xz) - 0.54, 0.0), p.y + 0.58), 0.22);
    float tower = sphere(p - vec3(-0.4, -0.25, -0.45), 0.27);
    tower = smoothUnion(tower, sphere(p - vec3(-0.55, 0.1, -0.5), 0.14), 0.3);
    float heap = smoothUnion(bank, tower, 0.3);
    float thick = billows * (1.0 - smoothstep(-0.05, 0.01, heap + lumps));
    // A veil hardly deeper than the moon, or the lit haze in front of the shaft would hide it.
    float veil = length((p - vec3(0, 0.0, 0.06)) * vec3(1, 1, 3.2));
    float thin = haze * (1.0 - smoothstep(0.55, 0.92, veil + 0.8 * lumps));
    float moon = objectDensity * (1.0 - smoothstep(-0.03, 0.0, sphere(p - MOON, objectSize)));

    // Creases are too fine to shade themselves, so they are painted darker.
    vec3 cream = mix(vec3(1, 0.97, 0.92), vec3(0.55, 0.6, 0.74), smoothstep(-0.2, 0.35, layers.z + 0.6 * layers.w));
    vec3 slate = vec3(0.05, 0.06, 0.13) * (1.0 + 2.0 * layers.z);
    vec3 scattering = thick * cream + thin * vec3(1, 0.86, 0.62) + moon * slate;
    // Dusk glows where no light arrives, so the shaft differs from the haze in hue as well.
    vec3 dusk = (thick + thin) * vec3(0.004, 0.012, 0.04);
    return Medium(scattering, thick + thin + moon - scattering, dusk + corona(p - MOON) * min(objectDensity / 90.0, 1.0));
}
