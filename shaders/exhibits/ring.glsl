#pragma title "Moon Gate"
#pragma about "A ring of polished steel with no colour of its own: all that you see in it is the room, and its neighbours."
#pragma bounds 1
#pragma foot -0.97, 0.9
#pragma preset "Gold" colour = vec3(1, 0.74, 0.33)
#pragma preset "Brushed rope" flutes = 5, twist = 15, relief = 1, roughness = 0.3
#include "lib/operators.glsl"

uniform int flutes = 3;                        // [2, 6] Flutes
uniform int twist = 4;                         // [0, 15] Twist
uniform float relief = 0.6;                    // [0, 1] Depth of the flutes
uniform float roughness = 0.03;                // [0, 0.6] Roughness
uniform vec3 colour = vec3(0.93, 0.92, 0.88);  // Colour

// A torus that is thicker below than above. Its cross-section has lobes, which wind round it.
float sdf(vec3 p) {
    p.y -= 0.06;
    float radius = length(p.xy) + 1e-9, girth = 0.2 - 0.065 * p.y / radius;
    vec2 section = vec2(radius - 0.76, p.z);
    float winding = float(flutes) * atan(section.y, section.x + 1e-9) + float(twist) * atan(p.x, -p.y + 1e-9);
    float lobes = 0.5 - 0.5 * cos(winding);
    return 0.8 * (length(section) - girth * (1.0 - 0.3 * relief * lobes));
}

Material material(vec3 p) { return Material(colour, roughness, 1.0, vec3(0)); }
