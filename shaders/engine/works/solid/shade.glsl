// The light on a point of a solid's surface.
#include "dive_light.glsl"
#include "engine/common/view_mode.glsl"
#include "engine/lighting/direct_light.glsl"
#include "engine/lighting/emissive_lights.glsl"
#include "engine/reflection/probe.glsl"
#include "engine/works/sphere_tracing.glsl"

uniform vec3 uLight;  // its own spotlight, in its own space

// How much of the spotlight, and of the torch, the solid lets through to a point. A light that is off costs nothing.
vec2 selfShadows(vec3 p, vec3 normal, float footprint, vec3 toSpotlight, vec3 toTorch) {
    vec3 lifted = p + normal * 2.0 * footprint;
    vec2 lit = vec2(0);
    for (int light = uDive < 1.0 ? 0 : 1; light < (uDive > 0.0 ? 2 : 1); ++light) {
        vec3 way = light == 0 ? toSpotlight : toTorch, toLight = normalize(way);
        float end = min(spanInOwnBox(lifted, toLight, 0.0).y, length(way));
        bool faces = dot(normal, way) > 0.0;
        float share = softShadow(lifted, toLight, 10.0 * footprint, faces ? end : 0.0) * float(faces);
        lit = light == 0 ? vec2(share, 0) : vec2(lit.x, share);
    }
    return lit;
}

Shading shade(Ray ray, float travelled, float steps, out Material surface) {
    vec3 p = ray.origin + travelled * ray.direction;
    float footprint = footprintAt(ray, travelled);
    vec3 normal = normalAt(p, footprint);
    // Where the near plane cuts the solid open, the cut faces the eye.
    bool cutOpen = travelled < uNear * ray.unitsPerMetreDeep + uPixelAngle * travelled;
    normal = cutOpen ? -ray.direction : normal;

    vec3 toTorch = uTorch - travelled * ray.direction;
    vec2 lit = selfShadows(p, normal, footprint, uLight - inObject(p), toTorch);
    float ao = ambientOcclusion(p, normal, max(min(0.12 * uHalfSize.y, 0.15 * travelled), 8.0 * footprint * uDive));
    ao = cutOpen ? 1.0 : ao;

    detailSize = footprint;
    viewDirection = ray.direction;
    surface = surfaceAt(p);
    Brdf brdf = brdfOf(surface);
    vec3 worldNormal = directionInWorld(normal), toEye = -directionInWorld(ray.direction);
    vec3 point = pointInWorld(inObject(p));
    DirectLight direct = directLight(brdf, point, worldNormal, toEye, true, lit.x);
    vec3 mirrored = environmentReflectance(brdf, dot(worldNormal, toEye)) * roomAlong(point, reflect(-toEye, worldNormal), brdf.roughness);
    vec3 irradiance = mix(0.75, 1.0, uOpenSky) * ambientLight(worldNormal) + emissiveLight(point, worldNormal);

    // What occludes a crevice is more of the same surface, which passes on some of the ambient light and the spotlight's.
    vec3 albedo = brdf.diffuseColour + brdf.f0, occluders = albedo * (1.0 - ao);
    vec3 ambient = (brdf.diffuseColour * irradiance + mirrored) * ao / (1.0 - 0.5 * min(occluders, 1.0));
    ambient += 0.1 * albedo * occluders * spotlightColour(0) * (1.0 + lit.x);

    // In a dive the torch takes the spotlights' place, and the haze that of the ambient light.
    vec3 torchWay = normalize(toTorch + vec3(0, 1e-18, 0));
    vec3 torch = torchlight(length(toTorch)) * lit.y * max(dot(normal, torchWay), 0.0) * (0.4 + 0.6 * ao);
    vec3 diffuse = brdf.diffuseColour * ((1.0 - uDive) * direct.irradiance + torch);
    vec3 specular = (1.0 - uDive) * direct.specular + torch * specularLobe(brdf, normal, -ray.direction, torchWay);
    ambient = mix(ambient, albedo * HAZE * ao * (2.0 + worldNormal.y), uDive) + surface.emission;

    float clear = 1.0 - hazeAt(travelled);
    return Shading(clear * diffuse, clear * specular, mix(hazeLight(travelled), ambient, clear), worldNormal, ao,
                   mix(direct.visibility, vec3(lit.y), uDive), travelled * uMetresPerUnit, steps);
}
