#pragma title "Film"
#pragma about "Warm highlights, cool shadows, a lens's fringes and grain."
#include "lib/colour.glsl"
#include "lib/noise.glsl"

void mainImage(out vec4 colour, in vec2 position) {
    vec2 uv = position / iResolution.xy, fromMiddle = uv - 0.5;
    float edge = dot(fromMiddle, fromMiddle);
    vec3 picture = vec3(texture(iChannel0, uv - 0.012 * edge * fromMiddle).r, texture(iChannel0, uv).gb);
    picture *= mix(vec3(0.9, 1.0, 1.12), vec3(1.07, 1.0, 0.88), luminance(picture));
    picture = mix(picture, smoothstep(0.0, 1.0, picture), 0.35) * (1.0 - 0.9 * edge) + 0.02;
    float grain = hash(ivec3(position * min(720.0 / iResolution.y, 1.0), iFrame * 2 / 5)) - 0.5;
    colour = vec4(picture + 0.06 * grain, 1);
}
