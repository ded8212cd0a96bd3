// The museum's own building and furniture in a moving picture. All the shading that can be is done for each vertex.
// EMISSIVE_LIGHTS leaves the glows to the fragment shader, for a mesh that is close to one. GOURAUD adds the spotlights
// and their highlights here too, for the gilt frames.
#include "engine/lighting/material.glsl"
#include "engine/lighting/ambient_model.glsl"
#include "engine/lighting/direct_light.glsl"
#include "engine/lighting/emissive_lights.glsl"
#include "furniture_light.glsl"
#include "mesh_vertex.glsl"

uniform vec3 uEye, uColour, uEmission;
uniform float uRoughness, uMetalness, uMirrorsRoom;
uniform mat4 uCacheFromWorld;
uniform bool uToneMapped;

out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;
centroid out vec2 vLightUv;  // in the light map, or with CACHED in the light cache
centroid out vec3 vDiffuseColour;
centroid out vec3 vLight;  // all that needs no map or spotlight; for the floor, what it mirrors
out vec3 vToEye;
flat out float vRoughness, vDaylight, vToneMapped;
centroid out vec3 vPaint, vBounce;  // of BakeTerms

void main() {
    vPosition = placeVertexInWorld();
    vNormal = normalize(mat3(uWorldFromModel) * aNormal);
    vUv = aUv;
    Brdf brdf = brdfOf(Material(uColour * aColour, uRoughness, uMetalness, uEmission));
#ifndef GLOSSY
    brdf.diffuseColour = underRoughVarnish(brdf);
#endif
    vDiffuseColour = brdf.diffuseColour;
#if defined(CACHED) && defined(HAS_uLightMap)
    vLightUv = 0.5 * (uCacheFromWorld * vec4(vPosition, 1.0)).xy + 0.5;
#else
    vLightUv = aLightUv;
#endif
    vToEye = uEye - vPosition;
    vRoughness = uRoughness;
    vDaylight = uDaylight;
    vToneMapped = float(uToneMapped);
    vec3 glow = vec3(0);
#if !defined(EMISSIVE_LIGHTS) && !defined(CACHED)
    glow = emissiveLight(vPosition, vNormal);
#endif
    BakeTerms terms = bakeTerms(vNormal);
    vPaint = terms.paint;
    vBounce = terms.bounce + glow;
    vLight = uEmission;
#if defined(HAS_uLightMap) && defined(GLOSSY)
    vLight = uMirrorsRoom * reflectedRoom(normalize(vec3(1, 0.2, 0)), uRoughness);
#endif
#ifndef HAS_uLightMap
    vLight += brdf.diffuseColour * (furnitureLight(vPosition, vNormal) + glow);
#ifdef GLOSSY
    vec3 toEye = normalize(vToEye);
    vec3 reflectance = environmentReflectance(brdf, dot(vNormal, toEye));
    float ao = min(aColour.g + 0.1, 1.0);
    vec3 mirrored = reflectance * ao * reflectedRoomFrom(vPosition, reflect(-toEye, vNormal), brdf.roughness);
#ifdef GOURAUD
    DirectLight direct = directLight(brdf, vPosition, vNormal, toEye, false, 1.0);
    vLight = (vLight + brdf.diffuseColour * direct.irradiance) * (1.0 - reflectance * (1.0 - uMetalness)) + direct.specular;
    mirrored = withKeyHighlight(mirrored, brdf, vNormal, toEye, ao);
#endif
    vLight += mirrored;
#endif
#endif
}
