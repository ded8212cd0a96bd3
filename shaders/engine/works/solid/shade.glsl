// The light on a point of a solid's surface.
#include "engine/common/view_mode.glsl"
#include "engine/lighting/direct_light.glsl"
#include "engine/lighting/glows.glsl"
#include "engine/reflection/probe.glsl"
#include "engine/works/sphere_tracing.glsl"

uniform vec3 uLight;       // its own spotlight, in its own space
uniform float uClearance;  // from the eye to this surface during a dive; otherwise 0

// The spotlight does not reach into a solid, so a diver carries a torch, whose reach follows the scale of the dive.
vec3 torchlight(float travelled, float facing) {
    float strength = uClearance > 0.0 ? 1.0 - smoothstep(0.0, 0.06 * uHalfSize.y, uClearance) : 0.0;
    float reach = 14.0 * uClearance + 1e-9;
    return vec3(1.0, 0.86, 0.66) * strength * max(facing, 0.0) * reach / (reach + travelled * travelled / reach);
}

Shading shade(Ray ray, float travelled, float steps, out Material surface) {
    vec3 p = ray.origin + travelled * ray.direction;
    float footprint = uPixelAngle * travelled;
    vec3 normal = normalAt(p, footprint);
    // Where the near plane cuts the solid open, the cut faces the eye.
    bool cutOpen = travelled < uNear * ray.unitsPerMetreDeep + footprint;
    normal = cutOpen ? -ray.direction : normal;

    vec3 toLight = normalize(uLight - p), lifted = p + normal * 2.0 * footprint;
    bool facesLight = dot(normal, toLight) > 0.0;
    float shadowEnd = min(spanInBox(lifted, toLight, uHalfSize).y, distance(p, uLight));
    float selfShadow = softShadow(lifted, toLight, 10.0 * footprint, facesLight ? shadowEnd : 0.0);
    float ao = ambientOcclusion(p, normal, min(0.12 * uHalfSize.y, 0.15 * travelled));
    ao = cutOpen ? 1.0 : ao;

    detailSize = footprint;
    surface = material(p);
    Brdf brdf = brdfOf(surface);
    vec3 worldNormal = directionInWorld(normal), toEye = -directionInWorld(ray.direction);
    float facing = dot(worldNormal, toEye);
    vec3 point = pointInWorld(p);
    DirectLight direct = directLight(brdf, point, worldNormal, toEye, true, facesLight ? selfShadow : 0.0);
    vec3 mirrored = environmentReflectance(brdf, facing) * roomAlong(point, reflect(-toEye, worldNormal), brdf.roughness);
    vec3 irradiance = mix(0.75, 1.0, uOpenSky) * ambientLight(worldNormal) + glowLight(point, worldNormal);
    irradiance += max(1.0 - direct.visibility, 0.0) * torchlight(travelled, facing);

    // What occludes a crevice is more of the same surface, which passes on some of the ambient light and the spotlight's.
    vec3 albedo = brdf.diffuseColour + brdf.f0, occluders = albedo * (1.0 - ao);
    vec3 ambient = (brdf.diffuseColour * irradiance + mirrored) * ao / (1.0 - 0.5 * min(occluders, 1.0));
    ambient += 0.1 * albedo * occluders * spotlightColour(0) * (1.0 + selfShadow * float(facesLight));

    return Shading(brdf.diffuseColour * direct.irradiance, direct.specular,
                   ambient + surface.emission, worldNormal, ao,
                   direct.visibility, travelled * uMetresPerUnit, steps);
}
