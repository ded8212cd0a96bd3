#pragma title "Silk"
#pragma about "Waves that bend each other."
#include "lib/colour.glsl"

// A uniform with a value is a parameter. Its comment gives its range and its label.
uniform int folds = 6;    // [1, 10] Folds
uniform float hue = 0.0;  // [0, 1] Hue

// As on Shadertoy: the colour of the pixel at `position`, from the bottom left corner.
void mainImage(out vec4 colour, in vec2 position) {
    vec2 p = 1.5 * (2.0 * position - iResolution.xy) / iResolution.y;
    for (int i = 1; i <= folds; ++i) p += 0.6 / float(i) * sin(1.3 * float(i) * p.yx + 0.3 * iTime + vec2(i, 2 * i));
    vec3 dye = cosinePalette(hue + 0.09 * (p.x + p.y), vec3(0.5, 0.4, 0.45), vec3(0.45, 0.35, 0.3), vec3(0, 0.15, 0.35));
    float sheen = 0.5 + 0.5 * sin(3.0 * (p.x - p.y));
    colour = vec4(dye * (0.45 + 0.55 * sheen) + 0.3 * pow(abs(sheen), 12.0), 1);
}
