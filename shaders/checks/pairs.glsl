// For `check --driver`: a wall that is green where the deep dive's pairs of floats are exact, and red elsewhere.
#pragma bounds 2
#include "lib/perturbation.glsl"

float sdf(vec3 p) { return p.z; }

Material material(vec3 p) {
    const float SMALL = 1.0 / 1048576.0;
    vec3 k = vec3(1.0 + floor(100.0 * abs(p.x)));  // known to no compiler, and below 256
    vec3 nearOne = 1.0 + k * SMALL;
    Pair sum = plus(pairOf(k * SMALL * SMALL), pairOf(nearOne)), square = times(pairOf(nearOne), pairOf(nearOne));
    bool exact = sum == Pair(nearOne, k * SMALL * SMALL) && square == Pair(1.0 + 2.0 * k * SMALL, k * k * SMALL * SMALL);
    return Material(vec3(0), 1.0, 1.0, vec3(!exact, exact, 0));
}
