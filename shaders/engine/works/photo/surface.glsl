// Sphere tracing for the path tracer's rays, which may start just off the surface.
#include "engine/works/sdf_surface.glsl"
#include "ray.glsl"

// How far the ray goes to the surface, which passes its end on a miss. `side` is -1 from inside. A ray that is leaving
// the surface does not touch it, however near it is.
float traceSurface(PhotoRay ray, float side) {
    float travelled = ray.start, before = ray.start > 0.0 ? 1e9 : 0.0;
    for (int i = 0; i < 400 && travelled < ray.end; ++i) {
        vec3 p = pointAlong(ray, travelled);
        detailSize = detailAt(p);
#ifdef HAS_medium
        float dist = side * boxedSdf(p);
#else
        float dist = field(p);
#endif
        if (dist < min(0.5 * detailSize, before)) break;
        before = dist;
        travelled += max(dist, 0.5 * detailSize);
    }
    return travelled;
}
