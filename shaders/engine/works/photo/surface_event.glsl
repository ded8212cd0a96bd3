// The Event of a ray that has met a distance field's surface.
#include "engine/photo/event_output.glsl"
#include "surface.glsl"

Event surfaceEvent(PhotoRay ray, float travelled, float side) {
    vec3 p = pointAlong(ray, travelled);
    float footprint = detailAt(p), clearance = 1.5 * footprint;
    vec3 normal = side * normalAt(p, footprint);
    float dist = side * boxedSdf(p);
    Event event = eventAt(SURFACE, travelled * uMetresPerUnit, pointInWorld(p + (clearance - dist) * normal));
    event.clearance = clearance * uMetresPerUnit;
    event.normal = directionInWorld(normal);
    viewDirection = normalize(pointAlong(ray, 1.0) - pointAlong(ray, 0.0));
    event.material = material(p);
    // A ray that starts deep inside a solid is lost.
    if (travelled == 0.0 && dist < -2.0 * footprint) event.material = BLACK;
    return event;
}
