// Percentage-closer soft shadows, worked out once in the shadow map: a blocker search, and then a blur as wide as the
// lamp looks past the blocker from where the shadow falls.
#include "engine/common/view_ray.glsl"
#include "receiver.glsl"

uniform sampler2D uMap;
uniform int uIsOwnMap;  // lights.glsl describes the two forms
uniform mat4 uWorldFromView;
uniform float uLampRadius, uSearchRadius;  // in metres, and in texels
in vec2 vAt;
out vec4 fragment;

const float LEAST_RADIUS = 1.3;  // texels; a sharper edge would show the map's grid

vec4 tap(vec2 texels) { return textureLod(uMap, vAt + 0.5 * uClipFromSample * texels, 0.0); }
vec3 opacityOf(vec4 texel) { return uIsOwnMap != 0 ? texel.rgb : texel.xxx; }

// x: how much a texel counts as a blocker. y: that times its depth.
vec2 blockerOf(vec4 texel) { return uIsOwnMap != 0 ? abs(texel.g) * vec2(1.0, texel.a) : texel.xy; }

void main() {
    const mat2 EIGHTH_TURN = mat2(0.7071068, 0.7071068, -0.7071068, 0.7071068);
    const mat2 GOLDEN_TURN = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);
    vec4 middle = tap(vec2(0));
    vec2 blocker = blockerOf(middle), spoke = vec2(0.92, 0.38);
    float contrast = 0.0;
    for (int i = 0; i < 8; ++i) {
        vec4 texel = tap(spoke * uSearchRadius * (i % 2 == 0 ? 0.9 : 0.45));
        blocker += blockerOf(texel);
        contrast += dot(abs(opacityOf(texel) - opacityOf(middle)), vec3(1));
        spoke = EIGHTH_TURN * spoke;
    }

    float toBlocker = max(blocker.y / max(blocker.x, 1e-4), 1e-3);
    vec3 metreDeep = mat3(uWorldFromView) * viewRayAt(2.0 * vAt / uClipFromSample);
    float toReceiver = max(wayToReceiver(uWorldFromView[3].xyz, metreDeep, toBlocker + 0.02), toBlocker);
    float radius = clamp(uLampRadius * (1.0 / toBlocker - 1.0 / toReceiver) / uRayAngle, LEAST_RADIUS, uSearchRadius);

    // Vogel's spiral covers the lamp's disc. Away from an edge it has no taps.
    float taps = contrast < 0.03 ? 0.0 : radius < 2.5 ? 8.0 : 16.0;
    vec4 sum = middle;
    for (float i = 1.0; i <= taps; ++i) {
        spoke = GOLDEN_TURN * spoke;
        sum += tap(spoke * radius * sqrt(i / taps));
    }
    fragment = sum / (taps + 1.0);
}
