// The optical depth of a work's medium along a ray. A glass's medium ends at its surface.
#include "engine/works/box.glsl"

vec3 extinctionAt(vec3 p) {
    Medium here = medium(p);
#ifdef HAS_sdf
    return sdf(p) < 0.0 ? here.scattering + here.absorption : vec3(0);
#else
    return here.scattering + here.absorption;
#endif
}

// The midpoint rule, in steps that each grow by `growth`. Only the last is cut short, so that the sum changes smoothly
// from one ray to the next.
vec3 opticalDepth(vec3 from, vec3 direction, float way, float stride, float growth) {
    vec3 sum = vec3(0);
    for (float travelled = 0.0; travelled < way; stride *= growth) {
        float taken = min(stride, way - travelled);
        detailSize = 0.5 * stride;
        sum += taken * extinctionAt(from + (travelled + 0.5 * taken) * direction);
        travelled += stride;
    }
    return max(sum, 0.0);
}
