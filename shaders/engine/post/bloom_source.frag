// A small copy of the scene's very bright light. The scene's alpha says how far a pixel may bloom.
#include "engine/common/tone_map.glsl"

uniform sampler2D uScene;
uniform vec2 uStep;
in vec2 vAt;
out vec4 fragment;

vec3 tap(float x, float y) {
    vec4 scene = texture(uScene, vAt + vec2(x, y) * uStep);
    vec3 light = decodeLight(scene.rgb);
    // A display colour that has clipped is estimated by how far the tone map has whitened its darkest channel.
    float excess = uToneMapped != 0 ? min(light.r, min(light.g, light.b)) / WHITENING : 0.0;
    return scene.a * clamp(light + excess * step(0.998, scene.rgb) - 1.0, 0.0, 8.0);
}

void main() {
    fragment = vec4(0.25 * (tap(-0.3, -0.3) + tap(0.3, -0.3) + tap(-0.3, 0.3) + tap(0.3, 0.3)), 0.0);
}
