#pragma title "Marble"
#pragma about "Ribbons of colour wound inside a ball of glass, which is also a lens and turns the room upside down."
#pragma bounds 1
#pragma foot -1, 0.85
#include "lib/operators.glsl"
#include "lib/shapes.glsl"

uniform float twist = 4.0;    // [0, 7] Twist of the veins
uniform float veins = 1.0;    // [0, 2] Density of the veins
uniform float threads = 1.0;  // [0, 1.5] Density of the gold threads
uniform float hue = 0.0;      // [0, 1] Colour of the veins
uniform float tint = 0.06;    // [0, 1.5] Tint of the glass
uniform float index = 1.6;    // [1, 2] Refractive index
uniform float frost = 0.05;   // [0.05, 1] Roughness of the surface

float sdf(vec3 p) { return sphere(p, 1.0); }
float refractiveIndex() { return index; }
Material material(vec3 p) { return Material(vec3(0.75, 0.9, 1), frost, 0.0, vec3(0)); }

// The nearest of so many vanes round the Y axis: how far it is, and which.
vec2 vane(float angle, float radius, float count) {
    float turns = count * angle / TAU;
    return vec2(abs(fract(turns) - 0.5) * radius * TAU / count, mod(floor(turns), count));
}

// A glassmaker lays coloured vanes round a core and gold threads round those, twists the rod, and pinches its ends.
Medium medium(vec3 p) {
    p.xy = rotation(0.5) * p.xy;
    float radius = length(p.xz), angle = atan(p.z, p.x + 1e-9);
    float girth = max(1.0 - 1.15 * p.y * p.y, 1e-3), across = radius / (0.25 * girth);

    vec2 ribbon = vane(angle + twist * p.y + 0.9 * across, radius, 3.0);
    float sheet = step(ribbon.x, 0.03) * step(across, 1.0);
    // Each vane is deep at the core, bright further out, and hemmed with white.
    vec3 deep = ribbon.y < 0.5 ? vec3(0.5, 0, 0.05) : ribbon.y < 1.5 ? vec3(0, 0.03, 0.5) : vec3(0, 0.22, 0.16);
    vec3 bright = ribbon.y < 0.5 ? vec3(1, 0.25, 0) : ribbon.y < 1.5 ? vec3(0.02, 0.5, 1) : vec3(0.1, 0.8, 0.4);
    vec3 colour = mix(deep, bright, floor(5.0 * across) / 4.0);
    colour = mix(colour, vec3(0.9, 0.85, 0.75), step(0.9, across));
    colour = mix(colour, colour.gbr, hue);

    vec2 offThread = vec2(0.7 * vane(angle - 0.7 * twist * p.y, radius, 3.0).x, 0.8 * (radius - 0.36 * girth));
    float thread = step(length(offThread), 0.013);

    float density = 300.0 * veins * sheet, gold = 120.0 * threads * thread;
    vec3 scattering = density * colour + gold * vec3(1, 0.55, 0.12);
    return Medium(scattering, density + gold - scattering + tint * vec3(0.8, 0.12, 0.25), 0.45 * scattering);
}
