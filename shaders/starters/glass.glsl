#pragma title "Amber"
#pragma about "A thread of smoke, caught in resin."
#pragma foot -0.95, 0.7  // the height of its lowest point, and half its plinth's width
#include "lib/shapes.glsl"

// A uniform with a value is a parameter. Its comment gives its range and its label.
uniform float index = 1.45;                // [1, 2] Refractive index
uniform vec3 tint = vec3(0.95, 0.7, 0.2);  // Tint

// The distance from p to the surface. The work lives in a box from -1 to 1, with Y up.
float sdf(vec3 p) { return box(p, vec3(0.3, 0.65, 0.3)) - 0.3; }

// What one unit of length inside it scatters, absorbs and emits.
Medium medium(vec3 p) {
    vec2 coil = 0.25 * sin(9.0 * p.y + 0.5 * uTime + vec2(0, 1.57));
    float thread = (1.0 - smoothstep(0.08, 0.14, distance(p.xz, coil))) * (1.0 - smoothstep(0.5, 0.7, abs(p.y)));
    return Medium(vec3(0.04 + 25.0 * thread), 1.8 * (1.0 - tint), vec3(0));
}

float refractiveIndex() { return index; }
