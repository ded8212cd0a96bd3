// Questions about the surface of the work's distance field, cut off at its box.
#include "ray.glsl"

#if !defined(HAS_material) && defined(HAS_medium)
Material material(vec3 p) { return Material(vec3(1), 0.15, 0.0, vec3(0)); }
#elif !defined(HAS_material)
Material material(vec3 p) { return Material(vec3(0.55, 0.46, 0.36), 0.4, 0.0, vec3(0)); }
#endif

float boxedSdf(vec3 p) {
    vec3 beyond = abs(p) - uHalfSize;
    return max(sdf(p), max(beyond.x, max(beyond.y, beyond.z)));
}

// Sphere tracing, to within half a pixel. Returns the distance travelled, which passes `end` on a miss.
// A ray that takes long is grazing the surface, and adds a pixel or two to its steps. When such a step touches, it
// is taken back, and the ray closes in with care.
float march(Ray ray, float travelled, float end, out float steps) {
    float extra = 0.0, boldFrom = 2.0;
    for (steps = 0.0; steps < 200.0 && travelled < end; ++steps) {
        detailSize = uPixelAngle * travelled;
        float room = sdf(ray.origin + (travelled + extra) * ray.direction);
        bool touches = room < 0.5 * detailSize, takenBack = touches && extra > 0.0;
        travelled += takenBack ? 0.0 : extra + max(room, 0.0);
        if (touches && !takenBack) break;
        boldFrom = takenBack ? steps + 4.0 : boldFrom;
        extra = steps < boldFrom ? 0.0 : min(0.8 * room, 3.0 * detailSize);
    }
    return travelled;
}

// From the corners of a tetrahedron a little wider than the pixel, so that what is finer does not sparkle.
vec3 normalAt(vec3 p, float footprint) {
    detailSize = footprint;
    vec3 slope = vec3(0);
    for (int i = uZero; i < 4; ++i) {
        vec3 corner = vec3(ivec3(9, 12, 10) >> i & 1) * 2.0 - 1.0;
        slope += corner * boxedSdf(p + corner * 1.5 * footprint);
    }
    return normalize(slope / footprint + vec3(0, 1e-9, 0));
}

// 1 in the open, falling to 0 in a crevice: how much of the room that there should be along the normal is there.
float opennessAt(vec3 p, vec3 normal, float reach) {
    float open = 1.0;
    for (int i = uZero; i < 2; ++i) {
        detailSize = 0.3 * reach;
        open *= clamp(0.25 + 0.8 * boxedSdf(p + normal * reach) / reach, 0.0, 1.0);
        reach *= 0.25;
    }
    return open;
}

// A soft shadow: the narrowest angle by which the way to the light clears the surface.
float lightReaching(vec3 p, vec3 toLight, float start, float end) {
    const float PENUMBRA = 0.1;
    float clearance = 1.0;
    float travelled = start;
    for (int i = 0; i < 32 && travelled < end && clearance > 0.1; ++i) {
        detailSize = 0.2 * PENUMBRA * travelled;
        float room = sdf(p + travelled * toLight);
        clearance = min(clearance, room / (PENUMBRA * travelled));
        travelled += max(room, 0.4 * travelled);
    }
    return smoothstep(0.1, 1.0, clearance);
}
