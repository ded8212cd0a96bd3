#pragma title "Marble"
#pragma about "Ribbons of colour wound inside a ball of glass, which is also a lens and turns the room upside down."
#pragma bounds 1
#include "lib/colour.glsl"
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform float twist = 2.6;    // [0, 5] Twist of the veins
uniform float veins = 1.0;    // [0, 2] Density of the veins
uniform float hue = 0.0;      // [0, 1] Colour of the veins
uniform float tint = 0.3;     // [0, 1.5] Tint of the glass
uniform float index = 1.45;   // [1, 2] Refractive index
uniform float frost = 0.16;   // [0.05, 1] Roughness of the surface

float sdf(vec3 p) { return sphere(p, 1.0); }
float refractiveIndex() { return index; }
Material material(vec3 p) { return Material(vec3(0.75, 0.9, 1), frost, 0.0, vec3(0)); }

// A glassmaker lays flat canes round a core, twists the rod, and pinches it off at both ends.
Medium medium(vec3 p) {
    p.xy = rotation(0.55) * p.xy;
    float girth = max(0.8 * (1.0 - p.y * p.y), 1e-3);
    float radius = length(p.xz), across = radius / girth;
    float angle = atan(p.z, p.x + 1e-9) + twist * p.y + 1.3 * across;
    float turns = 3.0 * angle / TAU, cane = floor(turns);
    float away = abs(turns - cane - 0.5) * radius * TAU / 3.0;
    float sheet = (1.0 - smoothstep(0.02, 0.075, away)) * (1.0 - smoothstep(0.92, 1.0, across));

    float shade = hue + mod(cane, 3.0) / 3.0 + 0.22 * across;
    vec3 colour = cosinePalette(shade, vec3(0.55, 0.42, 0.42), vec3(0.45, 0.36, 0.4), vec3(0, 0.8, 0.55));
    colour = mix(colour * colour, vec3(1, 0.93, 0.8), smoothstep(0.78, 0.88, across));
    float density = 45.0 * veins * sheet;
    return Medium(density * colour, density * (1.0 - colour) + tint * vec3(0.8, 0.15, 0.2), 0.12 * density * colour);
}
