#pragma title "Quaternion Julia Set"
#pragma about "One slice of a shape with four dimensions: it never bends, but turns through an axis that we lack."
#pragma bounds 1
#pragma foot -0.95, 0.7
#pragma period 7200
#include "lib/colour.glsl"
#include "lib/operators.glsl"

uniform float real = 0.28;         // [-0.2, 0.4] Constant, real part
uniform float imaginary = 0.8;     // [0.55, 0.85] Constant, imaginary part
uniform int iterations = 10;       // [5, 14] Iterations
uniform float thickness = 0.005;   // [0.002, 0.02] Thickness of the threads
uniform float cut = 0.0;           // [0, 1] Cut away the front half
uniform float speed = 1.0;         // [0, 4] Speed

const float PERIOD = 48.0;  // seconds
const float SWING = 0.85;   // radians. Towards a right angle, the slice falls apart into separate rings.

// One round: the quaternion's square, plus the constant.
vec4 next(vec4 z) { return vec4(z.x * z.x - dot(z.yzw, z.yzw) + real, 2.0 * z.x * z.yzw + vec3(imaginary, 0, 0)); }

// The set is longest where the square points against the constant. That axis stands upright, and spans the box.
vec2 longAxis() {
    float size = length(vec2(real, imaginary));
    return 0.96 * (0.5 + sqrt(0.25 + size)) * normalize(vec2(size - real, -imaginary) + vec2(0, 1e-9));
}

// Where a point of our space lies among the quaternions. Z swings into the fourth axis and back, and the slice
// sways a little, so that the light moves over it.
vec4 quaternionAt(vec3 p) {
    float phase = TAU * mod(uTime * speed, PERIOD) / PERIOD;
    float angle = SWING * sin(phase);
    p.xz = rotation(0.2 + 0.3 * sin(phase)) * p.xz;
    vec2 up = longAxis();
    return vec4(p.y * up + p.z * cos(angle) * vec2(up.y, -up.x), length(up) * vec2(p.x, p.z * sin(angle)));
}

float sdf(vec3 p) {
    vec4 z = quaternionAt(p);
    float radius2 = dot(z, z), stretch2 = dot(longAxis(), longAxis());
    for (int i = 0; i < iterations; ++i) {
        // Squaring flattens space at zero. Without a floor, the distance there would seem endless.
        stretch2 *= 4.0 * max(radius2, 0.1);
        z = next(z);
        radius2 = dot(z, z);
        // It has escaped, or more rounds would only carve what is too fine to see.
        if (radius2 > 16.0 || stretch2 * detailSize * detailSize > 16.0) break;
    }
    // The estimate is too bold from far away.
    float threads = min(0.3 * log(radius2 + 1e-10) * sqrt(radius2 / stretch2), 0.25) - thickness;
    return smoothIntersection(threads, p.z - 1.02 * (1.0 - cut), 0.01);
}

// Tempered metal. Its colour follows the sizes of the first few rounds, as a film's follows its thickness.
Material material(vec3 p) {
    vec4 z = quaternionAt(p);
    float film = 0.0, weight = 1.0;
    for (int i = 0; i < 4; ++i) {
        z = next(z);
        film += weight * min(length(z), 2.0);
        weight *= 0.6;
    }
    vec3 tint = cosinePalette(1.1 * film, vec3(0.7, 0.72, 0.83), vec3(0.3, 0.22, 0.17), vec3(0, 0.3, 0.55));
    vec3 colour = tint * tint;
    // The inner threads see little of the room. A glow stands in for the light that they pass to one another.
    return Material(colour, 0.28, 0.75, colour * (0.02 + 0.1 * (1.0 - smoothstep(0.1, 0.8, length(p)))));
}
