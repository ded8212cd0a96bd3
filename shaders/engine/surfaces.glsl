// What an opaque pass leaves for the spotlights, beside the light that it works out itself.
layout(location = 0) out vec4 fragment;
layout(location = 1) out vec4 surfaceColour;  // as a square root; alpha: roughness
layout(location = 2) out vec4 surfaceNormal;  // alpha: the work that it belongs to, which lights itself; 1 for no light

void describeSurface(vec3 colour, float roughness, vec3 normal, float owner) {
    surfaceColour = vec4(sqrt(max(colour, 0.0)), roughness);
    surfaceNormal = vec4(0.5 * normal + 0.5, owner);
}
