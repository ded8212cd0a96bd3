// Sphere tracing, ambient occlusion and soft shadows of a work's distance field.
#include "ray.glsl"
#include "sdf_surface.glsl"

// Sphere tracing, to within half a pixel. Returns the distance travelled, which passes `end` on a miss.
// After two steps it is over-relaxed by up to three pixels, which helps a ray that grazes the surface. An over-relaxed
// step that touches is taken back, and the next four are plain.
float march(Ray ray, float travelled, float end, out float steps) {
    float extra = 0.0, relaxFrom = 2.0;
    for (steps = 0.0; steps < 200.0 && travelled < end; ++steps) {
        detailSize = footprintAt(ray, travelled);
        float dist = field(ray.origin + (travelled + extra) * ray.direction);
        bool touches = dist < 0.5 * detailSize, takenBack = touches && extra > 0.0;
        travelled += takenBack ? 0.0 : extra + max(dist, 0.0);
        if (touches && !takenBack) break;
        relaxFrom = takenBack ? steps + 4.0 : relaxFrom;
        extra = steps < relaxFrom ? 0.0 : min(0.8 * dist, 3.0 * detailSize);
    }
    return travelled;
}

// 1 in the open, falling to 0 in a crevice: the distance to the surface at two points along the normal, as a
// share of what it would be over a plane.
float ambientOcclusion(vec3 p, vec3 normal, float reach) {
    float ao = 1.0;
    for (int i = uZero; i < 2; ++i) {
        detailSize = 0.3 * reach;
        ao *= clamp(0.25 + 0.8 * boxedSdf(p + normal * reach) / reach, 0.0, 1.0);
        reach *= 0.25;
    }
    return ao;
}

// A soft shadow: the narrowest angle by which the way to the light clears the surface.
float softShadow(vec3 p, vec3 toLight, float start, float end) {
    const float PENUMBRA = 0.1;
    float clearance = 1.0;
    float travelled = start;
    for (int i = 0; i < 32 && travelled < end && clearance > 0.1; ++i) {
        detailSize = 0.2 * PENUMBRA * travelled;
        float dist = field(p + travelled * toLight);
        clearance = min(clearance, dist / (PENUMBRA * travelled));
        travelled += max(dist, 0.4 * travelled);
    }
    return smoothstep(0.1, 1.0, clearance);
}
