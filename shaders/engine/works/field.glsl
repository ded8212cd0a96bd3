// A work's distance field, as the passes read it. A pass that may be perturbed calls startField first.
#include "anchor.glsl"

#ifdef PERTURBED
void startField() { startDive(uAnchor, uAnchorRest); }
float authorsField(vec3 p) { return diveSdf(p); }
#else
void startField() {}
float authorsField(vec3 p) { return sdf(p); }
#endif

// A NaN counts as empty space, which a ray crosses in twenty steps.
float field(vec3 p) {
    float dist = authorsField(p);
    return isnan(dist) ? 0.1 * uHalfSize.y : dist;
}

// A distance field need not be right outside its box, so there it is asked at the box's nearest point.
float fieldAnywhere(vec3 p) {
    vec3 inBox = clamp(p, boxLow(), boxHigh());
    float outside = distance(p, inBox), dist = field(inBox);
    return outside > 0.0 ? length(vec2(outside, max(dist, 0.0))) : dist;
}
