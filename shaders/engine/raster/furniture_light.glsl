// The ambient light on a mesh that has no light map. Include engine/lighting/ambient_model.glsl and brdf.glsl first.
uniform vec4 uOccluder;  // a sphere's centre and radius: the work over a plinth

// Sphere occlusion, of the key light by the angle between them, and of the fill light by the form factor.
vec3 furnitureLight(vec3 point, vec3 normal) {
    vec3 way = uOccluder.xyz - point;
    float metres = length(way) + 1e-6, sine = min(uOccluder.w / metres, 1.0), edge = sqrt(1.0 - sine * sine);
    float hidden = sine * sine * wrappedCosine(dot(normal, way) / metres, sine);
    float keyHidden = min(2.0 * sine, 1.0) * smoothstep(edge - 0.45, edge + 0.25, dot(way, uKeyDirection) / metres);
    return keyLight(normal) * (1.0 - keyHidden) + fillLight(normal) * (1.0 - 0.7 * hidden);
}

// A rough metal's reflection of the key light, as one broad highlight.
vec3 keyHighlight(Brdf brdf, vec3 normal, vec3 toEye) {
    brdf.roughness = max(brdf.roughness, 0.65);
    return keyLight(normal) * specularLobe(brdf, normal, toEye, normalize(uKeyDirection + vec3(0, 1e-6, 0)));
}
