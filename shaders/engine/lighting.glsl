// The light on a point of a work's surface.
#include "reflectance.glsl"
#include "spot.glsl"
#include "surface.glsl"
#include "surroundings.glsl"
#include "view.glsl"

uniform vec3 uLight;
uniform float uClearance;  // from the eye to this surface, where it is close; otherwise 0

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

    vec3 toLight = normalize(uLight - p);
    float facing = max(dot(normal, toLight), 0.0);
    vec3 lifted = p + normal * 2.0 * footprint;
    float shadowEnd = min(spanInBox(lifted, toLight, uHalfSize).y, distance(p, uLight));
    float lit = facing > 0.0 ? lightPastOthers(inSpot((uWorldFromObject * vec4(p, 1.0)).xyz)) : 0.0;
    lit *= lightReaching(lifted, toLight, 10.0 * footprint, lit > 0.0 ? shadowEnd : 0.0);
    float openness = opennessAt(p, normal, min(0.12 * uHalfSize.y, 0.15 * travelled));
    openness = cutOpen ? 1.0 : openness;

    detailSize = footprint;
    surface = material(p);
    vec3 matte = surface.colour * (1.0 - surface.metalness);
    vec3 headOn = mix(vec3(0.04), surface.colour, surface.metalness);
    vec3 arriving = SPOTLIGHT * facing * lit;
    vec3 worldNormal = toWorld(normal);
    vec3 mirror = mix(fresnel(headOn, -dot(normal, ray.direction)), headOn, surface.roughness) *
                  reflectedRoom(toWorld(reflect(ray.direction, normal)), surface.roughness);
    vec3 ambient = ambientLight(worldNormal) + (1.0 - lit) * torchlight(travelled, -dot(normal, ray.direction));

    return Shading(matte * arriving, highlight(normal, -ray.direction, toLight, headOn, surface.roughness) * arriving,
                   (matte * ambient + mirror) * openness + surface.emission, worldNormal, openness,
                   lit, travelled * uMetresPerUnit, steps);
}
