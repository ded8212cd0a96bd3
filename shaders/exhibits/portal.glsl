#pragma title "The Far Shore"
#pragma about "Behind this wall is nothing but a formula for each ray that meets it: step through, and look back."
#pragma aspect 0.9
#pragma bounds 1.4
#pragma period 600
#include "lib/noise.glsl"

// An islet in a mountain lake. Each part is traced in the cheapest way that suits it: the garden as a distance field,
// the leaves through a grid, the water as a plane, the woods as rings and the mountains as a height field.
// Lengths are in metres, and heights count from the threshold.

uniform float sunHeight = 1.1;   // [0, 35] Height of the sun, in degrees
uniform float sunBearing = 0.0;  // [-180, 180] Bearing of the sun, in degrees
uniform float haze = 1.0;        // [0.2, 3] Haze
uniform float cloudCover = 0.5;  // [0, 1] Clouds
uniform float breeze = 0.35;     // [0, 1] Breeze on the water

#include "portal/distance.glsl"
#include "portal/garden.glsl"
#include "portal/garden_light.glsl"
#include "portal/leaves.glsl"

vec3 waterNormal(vec2 p, float away) {
    vec2 slope = vec2(0), q = p * vec2(0.7, 1.6);
    for (int i = 0; i < 3; ++i) {
        q = mat2(2.0, 0.5, -0.5, 2.0) * q + 30.0 * drift;
        slope += vec2(valueNoise(q), valueNoise(q.yx + 9.0)) - 0.5;
    }
    slope *= 0.06 * breeze / (1.0 + 0.04 * away);
    return normalize(vec3(slope.x, 1, slope.y));
}

vec3 world(vec3 origin, vec3 direction) {
    setTheHour();
    origin -= THRESHOLD;
    vec3 start = origin, leaf = vec3(0), bed = origin;
    float travelled = 0.0, mirrored = 1.0, toGarden, toLeaf;
    // The second round follows the reflection. Whichever round ends the ray, it is shaded only once, below.
    for (int round = 0; round < 2; ++round) {
        float toWater = direction.y < 0.0 ? clamp((WATER - start.y) / direction.y, 0.0, 0.9 * FAR) : FAR;
        toGarden = marchGarden(start, direction, toWater);
        toLeaf = marchLeaves(start, direction, min(toGarden, toWater), leaf);
        if (min(toGarden, toLeaf) <= toWater) break;

        travelled = toWater;
        start += toWater * direction;
        vec3 normal = waterNormal(start.xz, toWater), sunk = refract(direction, normal, 0.75);
        bed = start + sunk * (ground(start.xz) - WATER) / sunk.y;
        mirrored = 0.08 + 0.92 * pow(clamp(1.0 + dot(direction, normal), 0.0, 1.0), 3.5);
        direction = reflect(direction, normal);
        direction.y = abs(direction.y);
        origin.y = 2.0 * WATER - origin.y;
    }

    float reach = min(toGarden, toLeaf);
    bool near = reach < FAR;
    vec3 light = shadeGarden(start + min(reach, 199.0) * direction, direction, toGarden < toLeaf);
    light = toLeaf < toGarden ? leaf : light;
    light = mix(airlight(direction), light, exp(-0.0005 * haze * (travelled + reach)));
    vec3 distant = mountainsOrSky(direction, !near, reach);
    // No wood stands overhead, so looking there spares a ray that has already ended.
    light = near ? light : woodsBefore(distant, origin, near ? vec3(0, 1, 0) : direction, reach);

    vec2 pebble = stones(9.0 * bed.xz);
    vec3 shingle = vec3(0.25, 0.22, 0.18) * (0.4 + pebble.y) * smoothstep(-0.1, 0.35, pebble.x);
    vec3 depths = mix(vec3(0.01, 0.07, 0.075), shingle, exp(vec3(9, 6, 6) * min(bed.y - WATER, 0.0)));
    // A reflection moves as if it lay behind the mirror.
    hitDistance = mirrored < 0.2 ? travelled : travelled + reach;
    return mix(depths * (skylight + sunlight * (0.1 + max(sun.y, 0.0))), light, mirrored);
}

// The lake is only ankle deep to a walker, and an unseen dome keeps them from the woods, which are mere scenery.
float worldSdf(vec3 p) {
    p -= THRESHOLD;
    return min(garden(p), min(p.y - WATER + 0.05, 60.0 - length(p)));
}
