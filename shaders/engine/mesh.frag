// A mesh's surface in the room's light, baked if it has a light map. HAS_ says which maps it has.
#include "lib/colour.glsl"
#include "reflectance.glsl"
#include "surfaces.glsl"
#include "surroundings.glsl"
#include "view.glsl"

uniform vec3 uEye;
uniform vec3 uColour, uEmission;
uniform float uRoughness, uMetalness;
uniform sampler2D uColourMap, uNormalMap, uEmissionMap, uLightMap;

in vec3 vPosition;
in vec3 vNormal;
in vec4 vUvs;
in vec3 vColour;

// A pixel gathers many shots, so each may read a finer level than it could show alone.
const float SHARPER = -1.3;

// The map's axes are the directions in which its coordinates grow, found from neighbouring pixels.
vec3 bumped(vec3 normal) {
    vec3 acrossY = cross(dFdy(vPosition), normal), acrossX = cross(normal, dFdx(vPosition));
    vec2 uvX = dFdx(vUvs.xy), uvY = dFdy(vUvs.xy);
    vec3 right = acrossY * uvX.x + acrossX * uvY.x, down = acrossY * uvX.y + acrossX * uvY.y;
    vec3 tilt = texture(uNormalMap, vUvs.xy, SHARPER).xyz - 0.5;
    return normalize(normal * tilt.z + (right * tilt.x - down * tilt.y) * inversesqrt(dot(right, right) + 1e-30));
}

void main() {
    vec3 toEye = normalize(uEye - vPosition), normal = normalize(vNormal + vec3(0, 1e-9, 0));
#ifdef TWO_SIDED
    normal = dot(normal, cross(dFdx(vPosition), dFdy(vPosition))) < 0.0 ? -normal : normal;
#endif
#ifdef HAS_uNormalMap
    normal = bumped(normal);
#endif
    vec3 colour = uColour * vColour;
#ifdef HAS_uColourMap
    colour *= linearFromDisplay(texture(uColourMap, vUvs.xy, SHARPER).rgb);
#endif
    vec3 matte = colour * (1.0 - 0.6 * uMetalness);

#ifdef HAS_uLightMap
    vec3 baked = texture(uLightMap, vUvs.zw).rgb;
    vec3 light = 4.0 * DAYLIGHT * baked * baked;
    float openness = min(3.0 * baked.g * baked.g + 0.2, 1.0);
#else
    vec3 light = ambientLight(normal);
    float openness = min(vColour.g + 0.1, 1.0);
#endif
    vec3 ambient = matte * light;

#ifdef GLOSSY
    vec3 headOn = mix(vec3(0.04), colour, uMetalness);
    ambient += mix(fresnel(headOn, dot(normal, toEye)), headOn, uRoughness) * openness *
               reflectedRoomFrom(vPosition, reflect(-toEye, normal), uRoughness);
#endif

#ifdef HAS_uEmissionMap
    ambient += uEmission * linearFromDisplay(texture(uEmissionMap, vUvs.xy).rgb);
#else
    ambient += uEmission;
#endif
    Shading shading = Shading(vec3(0), vec3(0), ambient, normal, openness, 1.0, distance(vPosition, uEye), 0.0);
    fragment = vec4(viewed(shading), 0.0);
    describeSurface(matte, uRoughness, normal, 0.0);
}
