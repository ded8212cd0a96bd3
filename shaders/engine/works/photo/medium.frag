// Where a ray of the path tracer scatters in a volume or a glass, or meets a glass's surface.
#include "engine/photo/event_output.glsl"
#include "flight.glsl"
#ifdef HAS_sdf
#include "glass.glsl"
#include "surface_event.glsl"
#endif

uniform sampler2D uThroughputs;

void main() {
    PhotoRay ray = photoRay();
    // A ray that gets through stops just short of what it meets in the box, or goes just past the box.
    bool leavesBox = spanInBox(ray.origin, ray.direction, uHalfSize).y <= ray.end;
    float end = ray.end, scattered = SCATTERED;
    Event event = eventAt(PASSED, 0.0, pointInWorld(pointAlong(ray, end + (leavesBox ? 0.5 : -0.5) * uShortestWay)));
    float nearness = ray.start;
#ifdef HAS_sdf
    float side = sideOfGlass(ray), travelled = traceSurface(ray, side);
    if (side > 0.0 && !(travelled < ray.end)) discard;
    if (travelled < ray.end) {
        event = surfaceEvent(ray, travelled, side);
        event.index = pow(clamp(refractiveIndex(), 0.1, 10.0), side);
        if (side < 0.0) event.material = Material(vec3(0), 0.0, 0.0, vec3(0));
    }
    end = side < 0.0 ? min(travelled, end) : 0.0;
    nearness = side < 0.0 ? 0.0 : travelled;
    scattered = SCATTERED_IN_GLASS;
#endif

    // Colours are chosen as the path carries them, which keeps its weight steady over many coloured scatterings.
    vec3 carried = max(texelFetch(uThroughputs, ivec2(gl_FragCoord.xy), 0).rgb, 1e-20);
    Flight flight = fly(ray, end, carried / dot(carried, vec3(1)));
    if (flight.scattered) event = eventAt(scattered, 0.0, pointInWorld(pointAlong(ray, flight.travelled)));
    event.nearness = nearness * uMetresPerUnit;
    event.material.emission += flight.emitted;
    event.weight = flight.weight;
    event.anisotropy = clamp(anisotropy(), -0.95, 0.95);
    writeEvent(event);
}
