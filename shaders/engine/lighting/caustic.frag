// A photon gives light back to the shadow, so it is added as a negative opacity.
in vec2 vDeviations;
flat in vec3 vPeak;
out vec4 fragment;

void main() { fragment = vec4(-vPeak * exp(-0.5 * dot(vDeviations, vDeviations)), 0.0); }
