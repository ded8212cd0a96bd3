// A mesh's surface, in its baked light if it has any. HAS_ says which maps it has.
#include "lib/colour.glsl"
#include "surroundings.glsl"
#include "view.glsl"

uniform vec3 uEye;
uniform vec3 uColour;
uniform sampler2D uColourMap, uEmissionMap, uLightMap;

in vec3 vPosition;
in vec3 vNormal;
in vec4 vUvs;
out vec4 fragment;

void main() {
    vec3 normal = normalize(vNormal);
    vec3 colour = uColour;
#ifdef HAS_uColourMap
    colour *= linearFromDisplay(texture(uColourMap, vUvs.xy).rgb);
#endif

#ifdef HAS_uLightMap
    vec3 baked = texture(uLightMap, vUvs.zw).rgb;
    vec3 ambient = colour * 4.0 * DAYLIGHT * baked * baked;
#else
    vec3 ambient = colour * ambientLight(normal);
#endif

#ifdef HAS_uEmissionMap
    ambient += 2.0 * linearFromDisplay(texture(uEmissionMap, vUvs.xy).rgb);
#endif
    fragment = vec4(viewed(Shading(vec3(0), vec3(0), ambient, normal, 1.0, 1.0, distance(vPosition, uEye), 0.0)), 0.0);
}
