// Blurs the floor's reflection along one axis, by GGX's profile. It stays sharp where a thing touches the floor, and at a
// grazing angle it is drawn out upwards only.
#include "engine/common/view_ray.glsl"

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
    float widest = 2.6 * uAlpha / uRayAngle * (uAxis.x > 0.0 ? elevation : 1.0);
    vec4 sum = vec4(0);
    float weights = 1e-9, reach = 1.5 * ceil(1.1 * widest);
    // Scatter as gather: each texel spreads by its own width. One that shows nothing above the floor has no weight.
    for (float texels = -reach; texels <= reach; texels += 1.5) {
        vec4 texel = tap(texels);
        float width = 0.7 + widest * texel.a, falloff = inversesqrt(1.0 + texels * texels / (width * width));
        float weight = min(50.0 * texel.a, 1.0) * falloff * falloff * falloff / width;
        sum += weight * texel;
        weights += weight;
    }
    fragment = sum / weights;
}
