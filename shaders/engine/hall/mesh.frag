// A mesh with its light worked out for each pixel. A CPU pays for a branch not taken, so each part that a mesh may
// do without has a macro: its maps, HAS_ALPHA, GLOSSY, PROBED, SPOTLIT, EMISSIVE_LIGHTS, GOBO, CONTACT_SHADOWS and VIEW_MODES.
#include "engine/common/tone_map.glsl"
#include "engine/common/view_mode.glsl"
#include "engine/lighting/material.glsl"
#include "engine/lighting/contact_shadows.glsl"
#include "engine/lighting/direct_light.glsl"
#include "engine/lighting/emissive_lights.glsl"
#include "engine/lighting/gobo.glsl"
#include "engine/reflection/probe.glsl"
#include "clipping.glsl"
#include "furniture_light.glsl"
#include "surface_maps.glsl"

uniform float uMirrorsRoom;  // 0 for the waxed floor, when its planar reflection is added afterwards
out vec4 fragment;

void main() {
    vec3 toEye = normalize(uEye - vPosition), normal = surfaceNormal();
    Material material = surfaceMaterial();
    Brdf brdf = brdfOf(material);

#ifdef HAS_uLightMap
    vec3 irradiance = bakedLight(texture(uLightMap, vUvs.zw), normal);
    float ao = occlusionInBakedLight(irradiance, uDaylight);
#else
    vec3 irradiance = furnitureLight(vPosition, normal);
    float ao = min(vColour.g + 0.1, 1.0);
#endif
    vec3 mirrored = vec3(0), reflected = reflect(-toEye, normal);
#ifdef GLOSSY
    vec3 reflectance = environmentReflectance(brdf, dot(normal, toEye));
    brdf.diffuseColour *= 1.0 - reflectance * (1.0 - material.metalness);
#ifdef PROBED
    mirrored = reflectance * roomAlong(vPosition, reflected, brdf.roughness);
#else
    mirrored = reflectance * ao * uMirrorsRoom * reflectedRoomFrom(vPosition, reflected, brdf.roughness);
#ifndef HAS_uLightMap
    mirrored = withKeyHighlight(mirrored, brdf, normal, toEye, ao);
#endif
#endif
#else
    brdf.diffuseColour = underRoughVarnish(brdf);
#endif
    vec3 ambient = brdf.diffuseColour * irradiance + mirrored;

#ifdef SPOTLIT
    DirectLight direct = directLight(brdf, vPosition, normal, toEye, false, 1.0);
#else
    DirectLight direct = DirectLight(vec3(0), vec3(0), vec3(1));
#endif
#ifdef CONTACT_SHADOWS
    float contact = contactShadowAt(vPosition);
    ambient *= contact;
    ao *= min(contact, 1.0);
#endif
#ifdef EMISSIVE_LIGHTS
    ambient += brdf.diffuseColour * emissiveLight(vPosition, normal);
#endif
#ifdef GOBO
    ambient += brdf.diffuseColour * goboLight(vPosition, normal);
#endif

    Shading shading = Shading(brdf.diffuseColour * direct.irradiance, direct.specular, ambient + material.emission,
                              normal, ao, direct.visibility, distance(vPosition, uEye), 0.0);
#ifdef VIEW_MODES
    fragment = vec4(encodeLight(viewed(shading)), 1.0);
#else
    fragment = vec4(encodeLight(shading.diffuse + shading.specular + shading.ambient), 1.0);
#endif
#ifdef HAS_ALPHA
    float alpha = surfaceAlpha();
    if (alpha < uAlphaRange.x || alpha >= uAlphaRange.y) discard;
    fragment *= uAlphaRange.y < 1.0 ? alpha : 1.0;
#endif
#ifdef DISCARDS_CLIPPED
    if (isClipped(vPosition)) discard;
#endif
}
