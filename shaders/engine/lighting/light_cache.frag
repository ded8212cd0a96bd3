// The diffuse light on a floor, a wall or a plinth, drawn in texture space. A plinth, which is unwrapped, has no bake
// and no contact shadows.
#include "material.glsl"
#include "ambient_model.glsl"
#include "contact_shadows.glsl"
#include "direct_light.glsl"
#include "emissive_lights.glsl"
#include "gobo.glsl"

uniform sampler2D uLightMap;
uniform int uUnwrapped = 0;

in vec3 vPosition;
in vec3 vNormal;
in vec4 vUvs;
out vec4 fragment;  // rgb: the square root of a quarter of the light. a: 1, so that uncovered texels can be told.

void main() {
    vec3 light = directLight(Brdf(vec3(1), vec3(0), 1.0), vPosition, vNormal, vNormal, false, 1.0).irradiance;
    light += float(uUnwrapped == 0) * bakedLight(texture(uLightMap, vUvs.zw), vNormal) * contactShadowAt(vPosition);
    light += emissiveLight(vPosition, normalize(vNormal + vec3(0, 1e-9, 0)));
#ifdef GOBO
    light += goboLight(vPosition, vNormal);
#endif
    fragment = vec4(sqrt(0.25 * light), 1.0);
}
