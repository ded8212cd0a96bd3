// The one reflectance model, for meshes, solids and glass. Directions are unit vectors that point away from the
// surface. Material must be declared before this file.

struct Brdf {
    vec3 diffuseColour;
    vec3 f0;  // the reflectance at normal incidence
    float roughness;
};

Brdf brdfOf(Material material) {
    return Brdf(material.colour * (1.0 - material.metalness), mix(vec3(0.04), material.colour, material.metalness),
                material.roughness);
}

// Schlick's approximation.
vec3 fresnel(vec3 f0, float cosine) {
    float m = clamp(1.0 - cosine, 0.0, 1.0);
    return f0 + (1.0 - f0) * (m * m) * (m * m) * m;
}

// The GGX lobe with Kelemen's visibility term, on a scale where a white Lambertian surface is 1.
vec3 specularLobe(Brdf brdf, vec3 normal, vec3 toEye, vec3 toLight) {
    vec3 halfway = normalize(toEye + toLight + vec3(0, 1e-9, 0));
    float alpha = max(brdf.roughness * brdf.roughness, 0.012);
    float alignment = max(dot(normal, halfway), 0.0);
    float lobe = alpha / (alignment * alignment * (alpha * alpha - 1.0) + 1.0);
    float incidence = max(dot(toLight, halfway), 0.3);
    return fresnel(brdf.f0, incidence) * lobe * lobe / (4.0 * incidence * incidence);
}

// The share of the environment that the surface mirrors. Roughness weakens the Fresnel effect.
vec3 environmentReflectance(Brdf brdf, float cosine) { return mix(fresnel(brdf.f0, cosine), brdf.f0, brdf.roughness); }

// A rough surface's varnish reflects so widely that it can be counted as diffuse. It fades out towards chalk.
float roughVarnish(float roughness) { return 0.017 * (1.0 - roughness * roughness * roughness * roughness); }
vec3 underRoughVarnish(Brdf brdf) { return mix(brdf.diffuseColour, vec3(1), roughVarnish(brdf.roughness)); }
