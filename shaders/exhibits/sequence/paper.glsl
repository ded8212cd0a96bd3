// The film is cut from coloured paper. Its colours are the display's.
#include "lib/noise.glsl"
#include "lib/operators.glsl"
#include "lib/sequencing.glsl"

const vec3 INK = vec3(0.05, 0.06, 0.13), TEAL = vec3(0.07, 0.4, 0.45), IVORY = vec3(0.98, 0.93, 0.82),
           GOLD = vec3(0.98, 0.72, 0.28), RED = vec3(0.86, 0.24, 0.15), PLUM = vec3(0.36, 0.11, 0.24);
const float SHORE = -0.22;
const vec2 ZENITH = vec2(0, 0.1);  // where the sun and the moon perform

float pixel;  // in the picture's heights

// From plum through red and gold to ivory, and on through teal back to plum at 1.
vec3 paper(float t) {
    t = 5.0 * fract(t);
    vec3 warm = mix(mix(mix(PLUM, RED, ramp(t, 0.0, 1.0)), GOLD, ramp(t, 1.0, 1.0)), IVORY, ramp(t, 2.0, 1.0));
    return mix(mix(warm, TEAL, ramp(t, 3.0, 1.0)), PLUM, ramp(t, 4.0, 1.0));
}

float cover(float shape) { return clamp(0.5 - shape / pixel, 0.0, 1.0); }
float hairline(float shape) { return clamp(0.5 + (0.0009 - abs(shape)) / pixel, 0.0, min(0.0018 / pixel, 1.0)); }

// Lays a shape on the picture, with a soft shadow round it.
void lay(inout vec3 picture, float shape, vec3 colour, float shadow) {
    float near = max(1.0 - shape / shadow, 0.0);
    picture = mix(picture * (1.0 - 0.3 * near * near), colour, cover(shape));
}

// From 0 by day to 1 by night.
float darkness(float hour) { return max(1.0 - ramp(hour, 0.0, 0.9), ramp(hour, 3.6, 1.2)); }
