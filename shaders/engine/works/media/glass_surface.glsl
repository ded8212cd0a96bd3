// The surface of a glass, for the rays and the photons that cross it.
#include "engine/works/sphere_tracing.glsl"

// The share of the light that a rough surface scatters instead of letting it in.
float frostOf(Material surface) { return 0.25 * surface.roughness; }

// How far a ray inside the glass goes to its surface. The least step grows, since a ray may run along just under the
// surface. The step that breaks through is cut by linear interpolation of the distances at its ends.
float distanceOut(vec3 p, vec3 direction, float footprint) {
    float travelled = 0.0, depth = footprint;
    detailSize = footprint;
    for (float i = 1.0; i < 40.0; ++i) {
        float stride = max(1.2 * depth, 0.01 * i * uHalfSize.y);
        float nextDepth = -boxedSdf(p + (travelled + stride) * direction);
        travelled += nextDepth < 0.0 ? stride * depth / (depth - nextDepth) : stride;
        if (nextDepth < 0.0) break;
        depth = nextDepth;
    }
    return travelled;
}
