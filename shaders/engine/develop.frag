// Linear light to display colours.
#include "change.glsl"
#include "lib/colour.glsl"
#include "shot.glsl"
#include "view.glsl"

uniform sampler2D uScene, uBloom;
uniform vec2 uBloomFromPixel;
out vec4 fragment;

void main() {
    vec4 scene = texelFetch(uScene, ivec2(gl_FragCoord.xy), 0);
    vec3 light = mix(clamp(scene.rgb, 0.0, 1000.0), vec3(0), isnan(scene.rgb));
#ifdef BLOOM
    light += (isPanel(scene.a) ? 0.0 : 0.09) * texture(uBloom, (gl_FragCoord.xy + uFirstPixel) * uBloomFromPixel).rgb;
#endif
    vec3 dithered = displayFromLinear(filmic(light)) + (pixelNoise() - 0.5) * (0.98 / 255.0);
    fragment = vec4(viewShowsLight() ? dithered : light, scene.a);
}
