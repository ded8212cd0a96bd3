#pragma title "Mandelbox"
#pragma about "Fold space at the walls of a box, turn it inside out through a sphere, enlarge it, and begin again."
#pragma bounds 2
#pragma preset "Classic" scale = 2, minRadius2 = 0.25, fixedRadius2 = 1
#pragma preset "Cathedral" scale = 2.8, minRadius2 = 0.1, fixedRadius2 = 1.3, colour = vec3(0.9, 0.85, 0.8)
#pragma preset "Reef" scale = -1.8, minRadius2 = 0.3, fixedRadius2 = 2, colour = vec3(1, 0.25, 0.15)
#pragma preset "Reliquary" scale = -2.7, minRadius2 = 0.2, fixedRadius2 = 1.1, colour = vec3(0.25, 0.3, 0.6)
#include "lib/colour.glsl"

uniform float scale = -2.0;                 // [-3, 3] Scale
uniform float minRadius2 = 0.5;             // [0.1, 1] Inner radius, squared
uniform float fixedRadius2 = 1.5;           // [1, 2] Outer radius, squared
uniform float foldLimit = 1.0;              // [0.7, 1.3] Fold limit
uniform int iterations = 30;                // [1, 30] Iterations
uniform vec3 colour = vec3(1.0, 0.8, 0.6);  // Colour

// Near zero, a scale shrinks space and leaves no fractal, so it is kept away from there.
float enlargement = scale < 0.0 ? min(scale, -1.1) : max(scale, 1.4);
float inversion = enlargement * fixedRadius2;
// The set fills a cube of twice the fold limit, or a larger one if the scale is positive. This fits it to its box.
float zoom = foldLimit * (scale < 0.0 ? 1.0 : 1.0 + 2.0 / (enlargement - 1.0));

// One round. xyz is the point, and w how much space has been stretched around it.
vec4 fold(vec4 z, vec3 p) {
    z.xyz = abs(z.xyz + foldLimit) - abs(z.xyz - foldLimit) - z.xyz;
    float stretch = inversion / clamp(dot(z.xyz, z.xyz), minRadius2, fixedRadius2);
    return z * vec4(vec3(stretch), abs(stretch)) + vec4(p, 1.0);
}

// More rounds would only carve what is too fine to see.
bool isFineEnough(vec4 z) { return z.w * detailSize > 12.0; }

// The rest of an orbit, from round `first`. p has been zoomed.
float distanceFrom(vec4 z, vec3 p, int first) {
    for (int i = first; i < iterations; ++i) {
        z = fold(z, p);
        if (isFineEnough(z)) break;
    }
    return length(z.xyz) / (z.w * zoom);
}

float sdf(vec3 p) { return distanceFrom(vec4(zoom * p, 1.0), zoom * p, 0); }

// Orbit traps: how near the first few rounds come to the centre and to the axes.
Material stone(vec3 p) {
    vec4 z = vec4(p, 1.0);
    float nearCentre = 9.0, nearAxis = 9.0;
    for (int i = 0; i < 5; ++i) {
        z = fold(z, p);
        nearCentre = min(nearCentre, dot(z.xyz, z.xyz));
        nearAxis = min(nearAxis, abs(z.x * z.y * z.z));
    }
    float gilt = 1.0 - smoothstep(0.05, 0.25, nearAxis);
    float patina = 1.0 - smoothstep(0.5, 1.6, nearCentre);
    vec3 tint = mix(mix(colour, vec3(1.0, 0.6, 0.22), gilt), vec3(0.1, 0.42, 0.45), patina);
    return Material(0.75 * tint, mix(0.6, 0.42, gilt), 0.5 * gilt * (1.0 - patina), vec3(0));
}

// Each later round that comes near the centre inlays the stone with enamel, in a hue that goes by its depth and with a
// gilt rim. It does so only once its patches are many pixels wide, so a dive keeps finding new colours.
Material enamelled(vec4 z, vec3 p, int first) {
    Material surface = stone(p);
    float pixel = max(detailSize, 1e-12) * zoom, closeness = 1.0 - smoothstep(0.0002, 0.0005, pixel);
    for (int i = first; i < iterations && z.w * pixel < 0.12 && closeness > 0.0; ++i) {
        z = fold(z, p);
        float depth = log2(z.w), blur = z.w * pixel, beyond = 0.6 * (dot(abs(z.xyz), vec3(1)) - 3.7 * foldLimit);
        float shown = closeness * smoothstep(5.0, 7.0, depth) * (1.0 - smoothstep(0.02, 0.12, blur));
        float cover = shown * clamp(0.5 - beyond / blur, 0.0, 1.0), rim = shown * clamp((0.008 - abs(beyond)) / blur + 0.5, 0.0, 0.016 / blur);
        vec3 enamel = cosinePalette(0.07 * depth + 0.1 * beyond, vec3(0.48, 0.45, 0.42), vec3(0.42, 0.3, 0.3), vec3(0.3, 0.14, 0.92));
        surface.colour = mix(mix(surface.colour, colour * enamel, 0.3 * shown), enamel * enamel, cover);
        surface.colour = mix(surface.colour, vec3(0.9, 0.55, 0.15), min(rim, 1.0));
        surface.metalness *= 1.0 - 0.3 * shown;
        surface.roughness = mix(surface.roughness, 0.4, cover);
    }
    return surface;
}

Material material(vec3 p) { return enamelled(vec4(zoom * p, 1.0), zoom * p, 0); }

#include "mandelbox/dive.glsl"
