// The ambient light on a mesh that has no light map. Include engine/lighting/ambient_model.glsl and brdf.glsl first.
uniform vec4 uOccluder;  // a sphere's centre and radius: the work over a plinth

// Factors for the key light and the fill light, fitted to photographs of the museum's rooms.
const vec2 ON_PLINTH_TOPS = vec2(2.7, 1.5), ON_PLINTH_SIDES = vec2(1.2, 0.95), ON_THE_REST = vec2(0.7, 1.8);

// Sphere occlusion, of the key light by the angle between them, and of the fill light by the form factor.
vec3 furnitureLight(vec3 point, vec3 normal) {
    vec3 way = uOccluder.xyz - point;
    float metres = length(way) + 1e-6, sine = min(uOccluder.w / metres, 1.0), edge = sqrt(1.0 - sine * sine);
    float fillHidden = 0.3 * sine * sine * wrappedCosine(dot(normal, way) / metres, sine);
    float keyHidden = min(1.6 * sine, 1.0) * smoothstep(edge - 0.45, edge + 0.25, dot(way, uKeyDirection) / metres);
    vec2 factors = mix(uOccluder.w > 0.0 ? mix(ON_PLINTH_SIDES, ON_PLINTH_TOPS, max(normal.y, 0.0)) : ON_THE_REST, vec2(1), uOpenSky);
    return factors.x * keyLight(normal) * (1.0 - keyHidden) + factors.y * fillLight(normal) * (1.0 - fillHidden);
}

// On a rough surface, one broad highlight of the key light takes the place of most of the mirrored room.
vec3 withKeyHighlight(vec3 mirrored, Brdf brdf, vec3 normal, vec3 toEye, float ao) {
    float share = 0.6 * smoothstep(0.0, 0.3, brdf.roughness) * (1.0 - uOpenSky);
    brdf.roughness = max(brdf.roughness, 0.87);
    vec3 highlight = keyLight(normal) * specularLobe(brdf, normal, toEye, normalize(uKeyDirection + vec3(0, 1e-6, 0)));
    return mix(mirrored, ao * highlight, share);
}
