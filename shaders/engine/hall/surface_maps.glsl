// A mesh's material and normal at this fragment, from its uniforms and from the maps that HAS_ names.
#include "coverage.glsl"
#include "lib/colour.glsl"

uniform vec3 uEye;
uniform vec3 uEmission;
uniform float uRoughness, uMetalness;
uniform float uMipBias;  // below 0 where a pixel gathers several samples, each of which may then be sharper
uniform sampler2D uNormalMap, uEmissionMap, uRoughnessMap, uLightMap;

in vec3 vPosition;
in vec3 vNormal;
centroid in vec3 vColour;
flat in vec3 vBaseColour;

// The tangent frame is the directions in which the map's coordinates grow, found from neighbouring pixels.
vec3 normalMapped(vec3 normal) {
    vec3 acrossY = cross(dFdy(vPosition), normal), acrossX = cross(normal, dFdx(vPosition));
    vec2 uv = uvOf(NORMAL_MAP), uvX = dFdx(uv), uvY = dFdy(uv);
    vec3 right = acrossY * uvX.x + acrossX * uvY.x, down = acrossY * uvX.y + acrossX * uvY.y;
    vec3 tilt = texture(uNormalMap, uv, uMipBias).xyz - 0.5;
    return normalize(normal * tilt.z + (right * tilt.x - down * tilt.y) * inversesqrt(dot(right, right) + 1e-30));
}

vec3 surfaceNormal() {
    vec3 normal = normalize(vNormal + vec3(0, 1e-9, 0));
#ifdef TWO_SIDED
    normal = dot(normal, cross(dFdx(vPosition), dFdy(vPosition))) < 0.0 ? -normal : normal;
#endif
#ifdef HAS_uNormalMap
    normal = normalMapped(normal);
#endif
    return normal;
}

Material surfaceMaterial() {
    Material material = Material(vBaseColour * vColour, uRoughness, uMetalness, uEmission);
#ifdef HAS_uColourMap
    material.colour *= linearFromDisplay(texture(uColourMap, uvOf(COLOUR_MAP), uMipBias).rgb);
#endif
#ifdef HAS_uEmissionMap
    material.emission *= linearFromDisplay(texture(uEmissionMap, uvOf(EMISSION_MAP)).rgb);
#endif
#ifdef HAS_uRoughnessMap
    vec2 factors = texture(uRoughnessMap, uvOf(ROUGHNESS_MAP), uMipBias).gb;
    material.roughness *= factors.x;
    material.metalness *= factors.y;
#endif
    return material;
}
