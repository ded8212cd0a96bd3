// The museum's own building and furniture in a moving picture. A CPU draws this at full size, so it has as few taps
// and uniforms as can be: no normal map, no highlight, and with CACHED one tap for all the diffuse light.
#include "engine/common/tone_curve.glsl"
#include "engine/lighting/material.glsl"
#include "engine/lighting/ambient_model.glsl"
#include "engine/lighting/direct_light.glsl"
#include "engine/lighting/emissive_lights.glsl"
#include "engine/lighting/gobo.glsl"
#include "clipping.glsl"
#include "lib/colour.glsl"

uniform sampler2D uColourMap, uEmissionMap, uLightMap, uLightCache;

in vec3 vPosition;
in vec3 vNormal;
in vec2 vUv;
centroid in vec2 vLightUv;
centroid in vec3 vDiffuseColour;
centroid in vec3 vLight;
in vec3 vToEye;
flat in float vRoughness, vDaylight, vToneMapped;
centroid in vec3 vPaint, vBounce;
out vec4 fragment;

const float MIP_BIAS = -0.7;

void main() {
    vec3 diffuseColour = vDiffuseColour, irradiance = vec3(0);
#ifdef HAS_uColourMap
    diffuseColour *= linearFromDisplay(texture(uColourMap, vUv, MIP_BIAS).rgb);
#endif

#if defined(CACHED)
    // Dividing by the coverage keeps the black texels beyond the mesh's edge out of the bilinear tap.
    vec4 cached = texture(uLightCache, vLightUv);
    irradiance = cached.rgb * cached.rgb * (4.0 / max(cached.a * cached.a, 1e-6));
#elif defined(HAS_uLightMap)
    irradiance = bakedLight(texture(uLightMap, vLightUv), BakeTerms(2.0 * vDaylight, vPaint, vBounce));
#endif
#ifdef SPOTLIT
    irradiance += directLight(Brdf(vec3(1), vec3(0), 1.0), vPosition, vNormal, vNormal, false, 1.0).irradiance;
#endif
#ifdef EMISSIVE_LIGHTS
    irradiance += emissiveLight(vPosition, vNormal);
#endif
#ifdef GOBO
    irradiance += goboLight(vPosition, vNormal);
#endif
    vec3 light = diffuseColour * irradiance;

#if defined(HAS_uEmissionMap)
    light += vLight * linearFromDisplay(texture(uEmissionMap, vUv).rgb);
#elif !defined(HAS_uLightMap)
    light += vLight;
#elif defined(GLOSSY)
    // The floor's triangles are too large for its Fresnel term to be interpolated. It mirrors one colour.
    vec3 reflectance = environmentReflectance(Brdf(vec3(0), vec3(0.04), vRoughness), normalize(vToEye).y);
    light = mix(light, occlusionInBakedLight(irradiance, vDaylight) * vLight, reflectance);
#endif

#ifdef GOURAUD
    fragment = vec4(vToneMapped > 0.0 ? toneMap(light) : light, 1.0);
#else
    fragment = vec4(vToneMapped > 0.0 ? toneCurve(light) : light, 1.0);
#endif
#ifdef DISCARDS_CLIPPED
    if (isClipped(vPosition)) discard;
#endif
}
