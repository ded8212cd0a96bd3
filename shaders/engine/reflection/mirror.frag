// A mirror's glass: the scene as it was drawn from the mirrored eye.
#include "engine/common/tone_map.glsl"
#include "engine/hall/quad_edge.glsl"

uniform sampler2D uScene;
uniform vec4 uSceneFromPixel;  // a scale and an offset, to texture coordinates
uniform float uReflectance;
in vec2 vAcross;
out vec4 fragment;

void main() {
    vec3 light = texture(uScene, gl_FragCoord.xy * uSceneFromPixel.xy + uSceneFromPixel.zw).rgb;
    fragment = vec4(encodeLight(uReflectance * light), 1.0) * edgeCoverage(vAcross);
}
