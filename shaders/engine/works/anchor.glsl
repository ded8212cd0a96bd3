// The space that a pass works in. It is the work's own, unless the pass is perturbed: then its origin is the eye, and
// positions are offsets from there, which a float holds precisely however small they are.
#include "box.glsl"

#ifdef PERTURBED
uniform vec3 uAnchor, uAnchorRest;  // their sum is the eye, in the work's own space
uniform vec3 uBoxLow, uBoxHigh;

vec3 anchoredEye(vec3 eye) { return vec3(0); }
vec3 inObject(vec3 p) { return uAnchor + p; }
vec3 boxLow() { return uBoxLow; }
vec3 boxHigh() { return uBoxHigh; }
#else
vec3 anchoredEye(vec3 eye) { return eye; }
vec3 inObject(vec3 p) { return p; }
vec3 boxLow() { return -uHalfSize; }
vec3 boxHigh() { return uHalfSize; }
#endif

vec2 spanInOwnBox(vec3 origin, vec3 direction, float margin) {
    return spanBetween(origin, direction, boxLow() - margin, boxHigh() + margin);
}
