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

// By the middles of equal steps, and of a shorter last one, so that the sum changes smoothly from ray to ray.
vec3 opticalDepth(vec3 from, vec3 direction, float way, float stride) {
    detailSize = 0.5 * stride;
    vec3 sum = vec3(0);
    for (float travelled = 0.0; travelled < way; travelled += stride) {
        float taken = min(stride, way - travelled);
        sum += taken * extinctionAt(from + (travelled + 0.5 * taken) * direction);
    }
    return max(sum, 0.0);
}
