// Caustic mapping: a photon from the spotlight is refracted through a glass, and followed to where it lands.
#include "defaults.glsl"
#include "density.glsl"
#include "engine/lighting/brdf.glsl"
#include "engine/lighting/receiver.glsl"
#include "glass_surface.glsl"

uniform mat4 uMapFromWorld;  // to clip space
uniform vec2 uMapSize;

layout(location = 0) out vec4 landing;  // xy: in the shadow map's texels
layout(location = 1) out vec4 power;    // rgb: how many of those texels it can light fully

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = max(spanInBox(ray.origin, ray.direction, uHalfSize), 0.0);
    float steps, travelled = march(ray, span.x, span.y, steps);
    float footprint = 0.5 * uPixelAngle * travelled, index = refractiveIndex(), ratio = (index - 1.0) / (index + 1.0);
    vec3 p = ray.origin + travelled * ray.direction, direction = ray.direction;
    vec3 carried = vec3(1.0 - frostOf(material(p)));

    // Each round crosses the surface, or is totally reflected by it, and then goes on through the glass.
    bool left = false;
    for (int leg = travelled < span.y ? uZero : 4; leg < 4; ++leg) {
        vec3 normal = normalAt(p, footprint) * (leg == 0 ? 1.0 : -1.0);
        vec3 bent = refract(direction, normal, leg == 0 ? 1.0 / index : index);
        float outsideCosine = -dot(normal, leg == 0 ? direction : bent);
        carried *= bent == vec3(0) || index == 1.0 ? vec3(1) : 1.0 - fresnel(vec3(ratio * ratio), outsideCosine);
        direction = bent == vec3(0) ? reflect(direction, normal) : bent;
        left = leg > 0 && bent != vec3(0);
        if (left) break;
        p += (leg == 0 ? -2.0 : 2.0) * footprint * normal;
        float way = distanceOut(p, direction, footprint);
        carried *= exp(-opticalDepth(p, direction, way, uHalfSize.y / 10.0, 1.0));
        p += way * direction;
    }

    vec3 exit = pointInWorld(p), onwards = directionInWorld(direction);
    vec3 landed = exit + onwards * wayToReceiver(exit, onwards, -0.02);
    vec4 clip = uMapFromWorld * vec4(landed, 1.0);
    carried *= uRayAngle * uRayAngle / (uPixelAngle * uPixelAngle);
    bool counts = left && clip.w > 1e-3 && !any(isnan(carried + landed));
    landing = counts ? vec4((0.5 * clip.xy / clip.w + 0.5) * uMapSize, 0, 0) : vec4(-1e4);
    power = counts ? vec4(carried, 0.0) : vec4(0);
}
