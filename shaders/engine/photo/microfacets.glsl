// The GGX distribution with Smith's masking, about the Z axis. Directions point away from the surface.
#include "directions.glsl"

float alphaOf(float roughness) { return max(roughness * roughness, 1e-3); }

float smithLambda(vec3 direction, float alpha) {
    return 0.5 * sqrt(1.0 + alpha * alpha * dot(direction.xy, direction.xy) / max(direction.z * direction.z, 1e-12)) - 0.5;
}

// The share of the light that is not masked on its way to `to`, of that which has come from `from`.
float unmaskedShare(vec3 from, vec3 to, float alpha) {
    float before = 1.0 + smithLambda(from, alpha);
    return to.z > 0.0 ? before / (before + smithLambda(to, alpha)) : 0.0;
}

// Samples the normals that are visible from `from`, as a spherical cap in the stretched space.
vec3 visibleNormal(vec3 from, float alpha, vec2 random) {
    vec3 stretched = normalize(vec3(alpha * from.xy, from.z));
    vec3 normal = stretched + fromDrop(random.x * (1.0 + stretched.z), random.y);
    return normalize(vec3(alpha * normal.xy, max(normal.z, 1e-6)));
}

// The density of the direction that is reflected about such a normal.
float reflectionDensity(vec3 from, vec3 halfway, float alpha) {
    float spread = dot(halfway.xy, halfway.xy) / alpha + alpha * halfway.z * halfway.z;
    return 1.0 / (4.0 * ONE_PI * spread * spread * from.z * (1.0 + smithLambda(from, alpha)));
}

float schlickWeight(float cosine) {
    float m = clamp(1.0 - cosine, 0.0, 1.0);
    return (m * m) * (m * m) * m;
}

// The table of albedo_table.frag runs over the root of the cosine, and the roughness.
const float ALBEDO_TABLE_SIDE = 48.0;
