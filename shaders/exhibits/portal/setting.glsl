// Where things stand, the light of the hour, and what all the parts trace with.
// The parameters are in ../portal.glsl.
#include "lib/noise.glsl"
#include "lib/operators.glsl"

const vec3 THRESHOLD = vec3(0, -1.4, 0);
const float WATER = -0.3, FAR = 1e4;
const vec3 TREE = vec3(-3.3, 0, -5.2), CROWN = vec3(-2.9, 3.4, -5.2), CROWN_SIZE = vec3(2.6, 1.15, 2.1);
const vec3 LANTERN = vec3(1.75, -0.1, -4.3), GREAT_GATE = vec3(0.7, WATER, -22);
const vec3 FAR_GATE = vec3(0, WATER, -88);
const vec3 FLAME = vec3(1, 0.42, 0.1);

vec3 sun, sunlight, skylight;
vec2 drift;  // goes round the unit circle once in a period, so that the clock wraps without a jump

void setTheHour() {
    float height = radians(sunHeight), bearing = radians(sunBearing), day = smoothstep(-7.0, 3.0, sunHeight);
    sun = vec3(sin(bearing) * cos(height), sin(height), -cos(bearing) * cos(height));
    // A low sun shines through more air, which scatters away its blue first.
    sunlight = 3.6 * day * exp(-vec3(0.015, 0.135, 0.34) / (max(sun.y, 0.0) + 0.09));
    skylight = day * mix(vec3(0.15, 0.2, 0.33), vec3(0.25, 0.4, 0.7), smoothstep(0.1, 0.5, sun.y));
    drift = rotation(TAU * uTime / 600.0)[0];
}

// Much like sin(TAU * x), at a fraction of the cost on a CPU.
float wave(float x) {
    x -= floor(x + 0.5);
    return x * (8.0 - 16.0 * abs(x));
}

vec3 threeRandoms(ivec3 cell) {
    uvec3 spread = uvec3(cell) * LATTICE_STRIDES;
    return vec3(ivec3(uvec3(scramble(spread.x + spread.y + spread.z)) >> uvec3(0, 10, 20) & 1023u)) / 1023.0;
}

// Where a ray enters and leaves an ellipsoid. It misses when x >= y.
vec2 spanIn(vec3 centre, vec3 radii, vec3 origin, vec3 direction) {
    vec3 o = (origin - centre) / radii, d = direction / radii;
    float root = sqrt(max(dot(o, d) * dot(o, d) - dot(d, d) * (dot(o, o) - 1.0), 0.0));
    return max((vec2(-root, root) - dot(o, d)) / dot(d, d), 0.0);
}
