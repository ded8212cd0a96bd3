// For `check --driver`: a green sphere of radius 1.
#pragma bounds 1.2

float sdf(vec3 p) { return length(p) - 1.0; }
Material material(vec3 p) { return Material(vec3(0), 1.0, 1.0, vec3(0, 0.8, 0)); }
