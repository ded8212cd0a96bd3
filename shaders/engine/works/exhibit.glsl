// What the engine offers a 3D exhibit, and the hooks that it may define. This text precedes the author's.

uniform float uTime;  // seconds
uniform sampler2D uSound;  // as on Shadertoy; lib/sound.glsl reads it
uniform uint uNoBits = 0u;  // a 0 that the compiler cannot simplify away, for lib/perturbation.glsl

// The finest detail that matters where the engine is now asking, in the shader's units. A distance may be wrong by
// half of it. It is 0 when the exact answer is wanted. For world(), it is the detail at a distance of 1.
float detailSize = 0.0;

// Which way the ray runs that material() is asked for, as a unit vector. It is zero where there is no ray.
vec3 viewDirection = vec3(0);

// world() may set this to how far its ray went, which lets a moving picture reuse earlier frames.
float hitDistance = 1e4;

#include "engine/lighting/material.glsl"

// Each for one unit of length.
struct Medium {
    vec3 scattering;
    vec3 absorption;
    vec3 emission;
};

float sdf(vec3 p);
Material material(vec3 p);
Medium medium(vec3 p);
float anisotropy();       // of the medium: from -1, scattering all light back, to 1, all of it onwards
float refractiveIndex();  // of glass
vec3 world(vec3 origin, vec3 direction);
float worldSdf(vec3 p);

// For a dive beyond what floats can show. The engine calls startDive first, with the eye as the sum of two floats,
// and then the other two in place of sdf and material, with offsets from that point.
void startDive(vec3 anchor, vec3 rest);
float diveSdf(vec3 offset);
Material diveMaterial(vec3 offset);
