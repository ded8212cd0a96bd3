// What the engine offers an exhibit, and the hooks that it may define. This text precedes the author's.

uniform float uTime;  // seconds

// The finest detail that matters where the engine is now asking, in the shader's units. A distance may be wrong by
// half of it. It is 0 when the exact answer is wanted.
float detailSize = 0.0;

struct Material {
    vec3 colour;      // in linear light
    float roughness;  // 0 is a mirror, 1 is chalk
    float metalness;  // 0 or 1, or a blend
    vec3 emission;
};

float sdf(vec3 p);
Material material(vec3 p);
