// Glass: a lit surface that reflects by Fresnel's law and refracts by Snell's, with the medium marched inside.
#include "beyond_glass.glsl"
#include "engine/lighting/direct_light.glsl"
#include "engine/works/ray_output.glsl"
#include "glass_surface.glsl"
#include "medium.glsl"

// Follows a ray until it leaves. Total internal reflection is followed twice, and then the ray is let go.
void passThrough(inout Passage sum, inout vec3 p, inout vec3 direction, float index, float footprint) {
    for (int leg = uZero; leg < 3; ++leg) {
        float way = distanceOut(p, direction, footprint);
        traverse(sum, p, direction, way, uHalfSize.y / (leg == 0 ? 22.0 : 10.0), footprint);
        p += way * direction;
        vec3 inwards = -normalAt(p, footprint), leaving = refract(direction, inwards, index);
        bool leaves = leaving != vec3(0);
        direction = leaves ? leaving : reflect(direction, inwards);
        if (leaves) break;
        p += 2.0 * footprint * inwards;
    }
}

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    float steps, travelled = march(ray, span.x, span.y, steps);
    if (!(travelled < span.y)) discard;

    vec3 p = ray.origin + travelled * ray.direction;
    float footprint = max(uPixelAngle * travelled, 3e-4 * uHalfSize.y), index = refractiveIndex();
    bool submerged = travelled < uNear * ray.unitsPerMetreDeep + footprint;
    vec3 normal = submerged ? -ray.direction : normalAt(p, footprint);
    viewDirection = ray.direction;
    Material surface = material(p);
    // A rough surface scatters some of the light that would have gone in.
    float frost = submerged ? 0.0 : frostOf(surface), ratio = (index - 1.0) / (index + 1.0);
    Brdf brdf = Brdf(frost * surface.colour, vec3(ratio * ratio), surface.roughness);
    vec3 mirrored = submerged ? vec3(0) : fresnel(brdf.f0, -dot(normal, ray.direction));

    vec3 worldNormal = directionInWorld(normal), toEye = -directionInWorld(ray.direction);
    bool lit = dot(normal, uLight - p) > 0.0 && !submerged;
    DirectLight direct = directLight(brdf, pointInWorld(p), worldNormal, toEye, true, lit ? 1.0 : 0.0);
    vec3 reflection = roomAlong(pointInWorld(p), reflect(-toEye, worldNormal), surface.roughness);

    Passage sum = CLEAR;
    vec3 exit = p - 2.0 * footprint * normal, onwards = refract(ray.direction, normal, 1.0 / index);
    passThrough(sum, exit, onwards, index, footprint);
    vec3 beyond = sceneAlong(pointInWorld(exit), directionInWorld(onwards));

    vec3 entering = (1.0 - mirrored) * (1.0 - frost), transmitted = entering * sum.transmittance * beyond;
    vec3 ambient = mirrored * reflection + brdf.diffuseColour * ambientLight(worldNormal) + surface.emission;
    Shading shading = Shading(brdf.diffuseColour * direct.irradiance + entering * sum.fromSpotlight,
                              submerged ? vec3(0) : direct.specular, ambient + entering * sum.fromElsewhere + transmitted,
                              worldNormal, 1.0, direct.visibility, travelled * uMetresPerUnit, steps + sum.steps);
    writeRay(ray, viewed(shading), 1.0, travelled);
}
