#pragma title "Eclipse in a Cloud"
#pragma about "Nothing here has a surface: the dark moon is only thicker mist, and its shadow is light gone missing."
#pragma bounds 1
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform float objectDensity = 60.0;  // [0, 120] Density of the moon
uniform float objectSize = 0.22;     // [0.1, 0.3] Size of the moon
uniform float billows = 22.0;        // [0, 40] Density of the billows
uniform float haze = 1.0;            // [0, 3] Density of the haze
uniform float forwards = 0.25;       // [-0.3, 0.8] Forward scattering
uniform float speed = 1.0;           // [0, 4] Speed

const vec3 MOON = vec3(0.12, 0.36, 0.1);
// Askew, so that no two layers of puffs line up.
const mat3 ASKEW = mat3(2, 2, -1, -1, 2, 2, 2, -1, 2) / 3.0;

float anisotropy() { return forwards; }

// Negative in a ball about each point of a lattice, and creased where the balls meet.
float puffs(vec3 p) { return length(fract(p) - 0.5) - 0.48; }

// Puffs upon puffs. A lattice that has drifted by one cell is back where it began.
float cauliflower(vec3 p) {
    float drift = fract(uTime * speed / 40.0);
    p = 2.1 * ASKEW * p;
    float large = puffs(p + vec3(0, -drift, 0.3));
    p = 2.3 * ASKEW * p.zxy + large;
    float small = puffs(p + vec3(2.0 * drift, 0, 0));
    p = 2.4 * ASKEW * p.xzy + small;
    return 0.3 * large + 0.15 * small + 0.06 * puffs(p - 2.0 * drift);
}

Medium medium(vec3 p) {
    float lumps = cauliflower(p);
    // A low bank to catch the shadow, and towers behind it.
    float heap = 0.5 * sphere((p - vec3(0, -0.48, 0)) * vec3(1, 2.2, 1), 0.8);
    heap = smoothUnion(heap, sphere(p - vec3(-0.4, -0.08, -0.36), 0.38), 0.15);
    heap = smoothUnion(heap, sphere(p - vec3(0.42, -0.25, -0.35), 0.3), 0.15);
    float thick = billows * (1.0 - smoothstep(-0.07, 0.02, heap + lumps));
    float thin = haze * (1.0 - smoothstep(0.6, 0.96, length(p) + lumps));
    float moon = objectDensity * (1.0 - smoothstep(-0.04, 0.0, sphere(p - MOON, objectSize)));

    // The haze is lit from the first, and gold. Light that goes deep into the billows loses its green.
    vec3 scattering = thick * vec3(1, 0.9, 0.85) + thin * vec3(1, 0.72, 0.42) + moon * vec3(0.05, 0.06, 0.16);
    vec3 absorption = thick * vec3(0, 0.16, 0.15) + thin * vec3(0, 0.1, 0.3) + moon * vec3(0.95, 0.94, 0.84);
    return Medium(scattering, absorption, thick * vec3(0.012, 0.008, 0.04));
}
