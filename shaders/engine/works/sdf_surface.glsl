// The surface of a work's distance field, cut off at its box: its distance, its normal and its default material.
#include "field.glsl"

#if !defined(HAS_material) && defined(HAS_medium)
Material material(vec3 p) { return Material(vec3(1), 0.15, 0.0, vec3(0)); }
#elif !defined(HAS_material)
Material material(vec3 p) { return Material(vec3(0.55, 0.46, 0.36), 0.4, 0.0, vec3(0)); }
#endif

Material surfaceAt(vec3 p) {
#if defined(PERTURBED) && defined(HAS_diveMaterial)
    return diveMaterial(p);
#else
    return material(inObject(p));
#endif
}

// The box may be made smaller on every side by this much.
float boxInset = 0.0;

float boxedSdf(vec3 p) {
    vec3 beyond = max(boxLow() - p, p - boxHigh());
    return max(field(p), max(beyond.x, max(beyond.y, beyond.z)) + boxInset);
}

// The gradient from the corners of a tetrahedron. It is a little wider than the pixel, so finer detail does not sparkle.
vec3 normalAt(vec3 p, float footprint) {
    detailSize = footprint;
    vec3 slope = vec3(0);
    for (int i = uZero; i < 4; ++i) {
        vec3 corner = vec3(ivec3(9, 12, 10) >> i & 1) * 2.0 - 1.0;
        slope += corner * boxedSdf(p + corner * 1.5 * footprint);
    }
    return normalize(slope / footprint + vec3(0, 1e-9, 0));
}
