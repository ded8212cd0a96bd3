#pragma title "Linked Rings"
#pragma about "Three rings that melt into each other."
#pragma foot -0.85, 0.8  // the height of its lowest point, and half its plinth's width
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

// A uniform with a value is a parameter. Its comment gives its range and its label.
uniform float thickness = 0.1;               // [0.03, 0.18] Thickness
uniform float melt = 0.15;                   // [0.01, 0.3] Melt
uniform vec3 colour = vec3(1.0, 0.6, 0.22);  // Colour

// The distance from p to the surface. The work lives in a box from -1 to 1, with Y up.
float sdf(vec3 p) {
    p.xz *= rotation(0.3 * uTime);
    p.xy *= rotation(0.6);
    float rings = smoothUnion(torus(p, 0.72, thickness), torus(p.yzx, 0.72, thickness), melt);
    return min(smoothUnion(rings, torus(p.zxy, 0.72, thickness), melt), sphere(p, 0.38));
}

// A colour in linear light, a roughness, a metalness and an emission.
Material material(vec3 p) {
    if (length(p) < 0.4) return Material(vec3(0.02, 0.25, 0.3), 0.15, 0.0, vec3(0.0, 0.06, 0.08));
    return Material(colour, 0.35, 0.7, vec3(0));
}
