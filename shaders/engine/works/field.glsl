// A work's distance field, as the passes read it.
#include "box.glsl"

// A NaN counts as empty space, which a ray crosses in twenty steps.
float field(vec3 p) {
    float dist = sdf(p);
    return isnan(dist) ? 0.1 * uHalfSize.y : dist;
}
