#pragma title "Ink"
#pragma about "Outlines and hatching, with a wash of colour, on paper."
#include "lib/colour.glsl"

float toneAt(vec2 position) { return sqrt(luminance(texture(iChannel0, position / iResolution.xy).rgb)); }

// Lines that thicken as `darkness` rises from 0 to 1.
float hatching(float across, float darkness) {
    return smoothstep(0.0, 0.3, 0.7 * darkness - abs(fract(across) - 0.5));
}

void mainImage(out vec4 colour, in vec2 position) {
    float pen = max(iResolution.y / 720.0, 1.0);
    vec3 picture = texture(iChannel0, position / iResolution.xy).rgb;
    float tone = sqrt(luminance(picture));
    float outline = length(vec2(toneAt(position + vec2(pen, 0)), toneAt(position + vec2(0, pen))) - tone);
    vec2 diagonal = (position.x + vec2(1, -1) * position.y) / (6.0 * pen);
    float ink = max(hatching(diagonal.x, 1.3 - 2.0 * tone), hatching(diagonal.y, 1.0 - 2.4 * tone));
    vec3 wash = vec3(0.97, 0.94, 0.86) * mix(vec3(1), picture / (max(picture.r, max(picture.g, picture.b)) + 0.02), 0.45);
    colour = vec4(mix(wash, vec3(0.1, 0.09, 0.14), max(0.8 * ink, smoothstep(0.03, 0.1, outline))), 1);
}
