// The light that a surface takes from the list of spotlights.
#include "brdf.glsl"
#include "lights.glsl"
#include "spot_profile.glsl"

struct DirectLight {
    vec3 irradiance;  // what a white Lambertian surface would show
    vec3 specular;
    vec3 visibility;
};

// A marched work's own spotlight comes first in its list. That light reaches all of the work at full strength, and
// the work finds its own shadow in it by marching: `selfShadow` is the result. A mesh has no light of its own.
DirectLight directLight(Brdf brdf, vec3 point, vec3 normal, vec3 toEye, bool firstIsOwn, float selfShadow) {
    DirectLight sum = DirectLight(vec3(0), vec3(0), vec3(1));
    for (int light = 0; light < min(uLightCount, MOST_LIGHTS); ++light) {
        bool own = firstIsOwn && light == 0;
        vec4 source = uLights[6 * light + 3];
        float reach = uLights[6 * light + 4].z;
        // The normal offset keeps a surface that is itself in the shadow map from shading itself.
        vec3 spot = inSpotlight(light, point + (own ? 0.0 : 0.015) * normal), way = source.xyz - point, toLight = normalize(way);

        float cone = spotCone(distance(spot.xy, vec2(0.5)), spot.z, reach), falloff = spotFalloff(way, source.w);
        vec3 visibility = own ? vec3(selfShadow) : visibilityPastOwnWork(light, spot);
        visibility *= visibilityPastOthers(light, spot);

        vec3 arriving = spotlightColour(light) * visibility * (own ? 1.0 : cone * falloff) * max(dot(normal, toLight), 0.0);
        sum.irradiance += arriving;
        sum.specular += arriving * specularLobe(brdf, normal, toEye, toLight);
        sum.visibility *= 1.0 - (own ? 1.0 : min(8.0 * cone, 1.0)) * (1.0 - visibility);
    }
    return sum;
}
