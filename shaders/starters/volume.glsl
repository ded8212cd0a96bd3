#pragma title "Ember Ring"
#pragma about "A ring of smoke that glows at its heart."
#include "lib/noise.glsl"
#include "lib/shapes.glsl"

// A uniform with a value is a parameter. Its comment gives its range and its label.
uniform float density = 25.0;                   // [2, 60] Density
uniform vec3 glowColour = vec3(1.0, 0.3, 0.05);  // Glow

// What one unit of length scatters, absorbs and emits at p. Let it thin to nothing before the box, at -1 and 1.
Medium medium(vec3 p) {
    float billows = fractalNoise(5.0 * p - vec3(0, 0.3 * uTime, 0), 3);
    float depth = 0.32 * billows - torus(p.xzy, 0.55, 0.06);
    float smoke = density * smoothstep(0.0, 0.12, depth);
    return Medium(smoke * vec3(0.75), smoke * vec3(0.05), 6.0 * smoke * glowColour * smoothstep(0.08, 0.25, depth));
}
