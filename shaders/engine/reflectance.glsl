// How a surface answers a light. Directions are unit vectors that point away from the surface.

// Schlick's approximation.
vec3 fresnel(vec3 headOn, float cosine) {
    float m = clamp(1.0 - cosine, 0.0, 1.0);
    return headOn + (1.0 - headOn) * (m * m) * (m * m) * m;
}

// The GGX lobe with Kelemen's visibility, scaled as a white matte surface is 1.
vec3 highlight(vec3 normal, vec3 toEye, vec3 toLight, vec3 headOn, float roughness) {
    vec3 halfway = normalize(toEye + toLight);
    float width = max(roughness * roughness, 0.012);
    float alignment = max(dot(normal, halfway), 0.0);
    float lobe = width / (alignment * alignment * (width * width - 1.0) + 1.0);
    float incidence = max(dot(toLight, halfway), 0.3);
    return fresnel(headOn, incidence) * lobe * lobe / (4.0 * incidence * incidence);
}
