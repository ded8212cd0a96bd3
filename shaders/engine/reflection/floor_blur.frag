// Blurs the floor's reflection along one axis, by GGX's profile. It stays sharp where a thing touches the floor, and at a
// grazing angle it is drawn out upwards only.
#include "engine/common/view.glsl"

uniform sampler2D uSource;
uniform mat4 uWorldFromView;
uniform vec2 uAxis, uTexelSize;
uniform float uAlpha;  // the floor's roughness, squared
out vec4 fragment;

vec4 tap(float texels) {
    return textureLod(uSource, clamp(gl_FragCoord.xy + texels * uAxis, vec2(0.5), 2.0 / uClipFromSample - 0.5) * uTexelSize, 0.0);
}

void main() {
    float elevation = abs(normalize(mat3(uWorldFromView) * viewRayAt(gl_FragCoord.xy)).y);
    float widest = 2.0 * uAlpha / uRayAngle * (uAxis.x > 0.0 ? elevation : 1.0);
    float width = 0.5 + widest * 0.25 * (2.0 * tap(0.0).a + tap(0.3 * widest).a + tap(-0.3 * widest).a);
    vec4 sum = vec4(0);
    float weights = 0.0;
    for (float texels = 0.75; texels < 2.5 * width; texels += 1.5) {
        float weight = pow(1.0 + texels * texels / (width * width), -1.5);
        sum += weight * (tap(texels) + tap(-texels));
        weights += 2.0 * weight;
    }
    fragment = sum / weights;
}
