#pragma title "Red Morning"
#pragma about "A woodblock print with no wood. It has a top and a bottom, so that the marble can turn it over."
#pragma aspect 1.0
#include "lib/easing.glsl"
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

uniform float sunHeight = 0.2;  // [-0.1, 0.35] Height of the sun
uniform float swell = 1.0;      // [0.4, 1.6] Height of the waves

// The inks are in the display's colours.
const vec3 PAPER = vec3(0.97, 0.9, 0.76), AMBER = vec3(0.97, 0.68, 0.33), RED = vec3(0.85, 0.17, 0.1),
           INDIGO = vec3(0.05, 0.13, 0.3), BLUE = vec3(0.16, 0.43, 0.6);

float pixel;  // in the picture's heights

float cover(float shape) { return clamp(0.5 - shape / pixel, 0.0, 1.0); }

vec3 sky(vec2 p) {
    vec3 picture = mix(mix(PAPER, AMBER, smoothstep(-0.1, 0.3, p.y)), vec3(0.87, 0.4, 0.27), smoothstep(0.25, 0.55, p.y));
    picture = mix(picture, RED, cover(circle(p - vec2(0.14, sunHeight), 0.17)));
    // Bands of mist, with round ends.
    float row = floor(p.y / 0.045), middle = 0.9 * hash(int(row) + 7) - 0.45, reach = 0.3 * hash(int(row) + 31) - 0.1;
    vec2 inRow = vec2(p.x - middle, p.y - (row + 0.5) * 0.045);
    return mix(picture, PAPER, 0.85 * step(0.03, reach) * cover(segment(inRow, vec2(-reach, 0), vec2(reach, 0)) - 0.011));
}

vec3 mountain(vec3 picture, vec2 p) {
    float aside = abs(p.x + 0.2), slope = p.y + 0.16 - 0.37 * exp(-4.2 * max(aside, 0.035));
    float snowLine = 0.055 + 0.06 * valueNoise(vec2(26.0 * (p.x + 0.2) / (0.33 - p.y), 0.5));
    vec3 ink = mix(mix(BLUE, INDIGO, smoothstep(-0.16, 0.02, p.y)), PAPER, cover(snowLine - p.y));
    return mix(mix(picture, INDIGO, cover(0.7 * slope - 0.002)), ink, cover(0.7 * slope));
}

// Rows of fans, each over the last and larger: the old pattern for waves.
vec3 sea(vec3 picture, vec2 p) {
    for (int row = 0; row < 9; ++row) {
        float near = float(row), size = 0.04 * pow(1.2, near), crest = -0.03 - 0.075 * pow(1.245, near);
        vec2 q = vec2((fract(p.x / (2.0 * size) + 0.5 * near) - 0.5) * 2.0 * size, max((p.y - crest) / swell + size, 0.0));
        float fan = circle(q, 1.08 * size), groove = (abs(fract(fan / size * 4.0 + 0.5) - 0.5) - 0.13) * size / 4.0;
        vec3 ink = mix(mix(BLUE, INDIGO, 0.12 * near - 0.7 * fan / size), PAPER, 0.85 * cover(groove));
        picture = mix(picture, ink, cover(fan));
    }
    return picture;
}

void mainImage(out vec4 colour, in vec2 position) {
    pixel = 1.0 / iResolution.y;
    vec2 p = (position - 0.5 * iResolution.xy) * pixel;
    float grain = valueNoise(p * vec2(14, 420));
    colour = vec4(sea(mountain(sky(p), p), p) * (0.97 + 0.05 * grain), 1);
}
