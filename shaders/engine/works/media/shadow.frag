// A volume or a glass as a spotlight sees it: what light gets through, and in which colour.
#include "density.glsl"
#include "engine/works/ray.glsl"
#ifdef HAS_sdf
#include "engine/works/sphere_tracing.glsl"
#endif
#include "engine/works/caster.glsl"

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = max(spanInBox(ray.origin, ray.direction, uHalfSize), 0.0);
    vec3 through = vec3(1);
#ifdef HAS_sdf
    // In its own light a glass lets nothing straight through, and photons.frag brings its light back as a caustic. In
    // another's it has a dark rim round a bright middle.
    float steps;
    span.x = march(ray, span.x, span.y, steps);
    float facing = -dot(ray.direction, normalAt(ray.origin + span.x * ray.direction, uRayAngle * span.x));
    through *= span.x < span.y ? float(uIntoOwnMap == 0) * mix(0.15, 0.9, smoothstep(0.3, 1.0, facing)) : 1.0;
#endif
    float way = max(span.y - span.x, 0.0);
    through *= exp(-opticalDepth(ray.origin + span.x * ray.direction, ray.direction, way, uHalfSize.y / 14.0, 1.0));
    castShadow(through, (way > 0.0 ? span.x : length(ray.origin)) / ray.unitsPerMetreDeep);
}
