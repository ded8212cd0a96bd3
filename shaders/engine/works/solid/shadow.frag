// A solid as a spotlight sees it. A ray that passes close by is partly stopped, which anti-aliases the shadow's edge.
#include "engine/works/sphere_tracing.glsl"
#include "engine/works/caster.glsl"

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    float penumbra = 0.55 * uRayAngle * length(ray.origin);
    vec2 span = spanInBox(ray.origin, ray.direction, uHalfSize + penumbra);
    float travelled = max(span.x, 0.0), nearest = penumbra, nearestAt = length(ray.origin);
    detailSize = 0.3 * penumbra;
    for (int i = 0; i < 96 && travelled < span.y && nearest > 0.1 * penumbra; ++i) {
        float dist = boxedSdf(ray.origin + travelled * ray.direction);
        nearestAt = dist < nearest ? travelled : nearestAt;
        nearest = min(nearest, dist);
        travelled += max(dist, 0.9 * penumbra);
    }
    castShadow(vec3(smoothstep(0.1, 1.0, nearest / penumbra)), nearestAt / ray.unitsPerMetreDeep);
}
