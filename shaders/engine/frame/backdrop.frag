// The scene so far, resampled for a see-through work's rays: linear light, and metres deep.
#include "engine/common/tone_map.glsl"

uniform sampler2D uScene, uSceneDepth;
uniform vec4 uSceneFromRay;  // a scale and an offset, to texture coordinates

layout(location = 0) out vec4 light;
layout(location = 1) out float metres;

void main() {
    vec2 at = gl_FragCoord.xy * uSceneFromRay.xy + uSceneFromRay.zw;
    light = vec4(decodeLight(texture(uScene, at).rgb), 1.0);
    metres = metresDeep(texture(uSceneDepth, at).r);
}
