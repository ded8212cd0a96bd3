// How much of a work's medium lies along a way. A glass's medium ends at its surface.
#include "ray.glsl"

vec3 extinctionAt(vec3 p) {
    Medium here = medium(p);
#ifdef HAS_sdf
    return sdf(p) < 0.0 ? here.scattering + here.absorption : vec3(0);
#else
    return here.scattering + here.absorption;
#endif
}

// In equal steps of about `stride`, each sampled at `phase` of its length.
vec3 opticalDepth(vec3 from, vec3 direction, float way, float stride, float phase) {
    float steps = ceil(way / stride);
    stride = way / max(steps, 1.0);
    detailSize = 0.5 * stride;
    vec3 sum = vec3(0);
    for (float i = 0.0; i < steps; ++i) sum += extinctionAt(from + (i + phase) * stride * direction);
    return max(sum * stride, 0.0);
}
