// Where a ray of the path tracer meets a solid.
#include "surface_event.glsl"

void main() {
    PhotoRay ray = photoRay();
    float travelled = traceSurface(ray, 1.0);
    if (!(travelled < ray.end)) discard;
    writeEvent(surfaceEvent(ray, travelled, 1.0));
}
