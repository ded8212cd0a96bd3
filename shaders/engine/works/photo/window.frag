// A window gives off the light of its world, and takes in all that reaches it.
#include "engine/photo/event_output.glsl"
#include "ray.glsl"

void main() {
    PhotoRay ray = photoRay();
    float travelled = -ray.origin.z / ray.direction.z;
    if (ray.direction.z >= 0.0 || travelled < ray.start || travelled > ray.end) discard;
    vec3 p = pointAlong(ray, travelled);
    Event event = eventAt(SURFACE, travelled * uMetresPerUnit, pointInWorld(p));
    event.normal = directionInWorld(vec3(0, 0, 1));
    detailSize = uDetailAngle;
    event.material.emission = world(p, ray.direction);
    writeEvent(event);
}
