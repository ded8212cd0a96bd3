// A layer of a medium, over a copy of the scene, so that the two are blended in linear light.
#include "layer.glsl"

uniform sampler2D uBehind;
uniform vec4 uBehindFromPixel;

void main() {
    vec4 light = layerLight(), behind = texture(uBehind, gl_FragCoord.xy * uBehindFromPixel.xy + uBehindFromPixel.zw);
    if (dot(abs(light), vec4(1)) < 0.002) discard;
    fragment = vec4(encodeLight(light.rgb + (1.0 - light.a) * decodeLight(behind.rgb)), mix(behind.a, 1.0, light.a));
}
