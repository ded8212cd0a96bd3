// The directional albedo of the GGX lobe, as x * f0 + y * f90.
#include "microfacets.glsl"
#include "random.glsl"

out vec4 fragment;

void main() {
    const uint SAMPLES = 2048u;
    vec2 at = floor(gl_FragCoord.xy) / (ALBEDO_TABLE_SIDE - 1.0);
    float alpha = alphaOf(at.y);
    vec3 from = fromDrop(1.0 - max(at.x * at.x, 1e-4), 0.0);
    fragment = vec4(0);
    for (uint i = 0u; i < SAMPLES; ++i) {
        vec3 halfway = visibleNormal(from, alpha, sobolPoint(i, 0u));
        float grazing = schlickWeight(dot(from, halfway));
        fragment.xy += vec2(1.0 - grazing, grazing) * unmaskedShare(from, reflect(-from, halfway), alpha) / float(SAMPLES);
    }
}
