// Runs over the finished picture, which is iChannel0: shaderpixel --post THIS_FILE
#include "lib/colour.glsl"

const vec3 SHADOWS = vec3(0.03, 0.07, 0.2), LIGHTS = vec3(1.0, 0.85, 0.6);

void mainImage(out vec4 colour, in vec2 position) {
    vec2 uv = position / iResolution.xy;
    vec3 picture = texture(iChannel0, uv).rgb;
    vec3 toned = mix(SHADOWS, LIGHTS, luminance(picture));
    colour = vec4(mix(picture, toned, 0.7) * (1.1 - dot(uv - 0.5, uv - 0.5)), 1);
}
