// The soft shade that a piece of furniture spreads on the floor or wall behind it. The scene is multiplied by it.
#include "lib/shapes.glsl"

uniform vec2 uHalfSize;  // of the shade's dark middle, in metres
uniform float uReach, uDarkness;
in vec2 vAcross;
out vec4 fragment;

void main() {
    float near = 1.0 - clamp(rectangle(vAcross * (uHalfSize + uReach), uHalfSize) / uReach, 0.0, 1.0);
    float squared = near * near;
    fragment = vec4(vec3(1.0 - uDarkness * squared * mix(0.6, 1.0, squared * squared)), 0.0);
}
