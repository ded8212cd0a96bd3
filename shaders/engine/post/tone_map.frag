// A still's mean light, with its bloom, as display colours.
#include "engine/common/tone_map.glsl"

uniform sampler2D uScene, uBloom;
uniform vec2 uBloomFromPixel;
uniform float uBloomStrength;
out vec4 fragment;

void main() {
    vec3 light = texelFetch(uScene, ivec2(gl_FragCoord.xy), 0).rgb;
    light += uBloomStrength * texture(uBloom, (gl_FragCoord.xy + uFirstSample) * uBloomFromPixel).rgb;
    fragment = vec4(encodeLight(light), 1.0);
}
