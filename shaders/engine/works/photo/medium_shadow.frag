// What a volume or a glass lets through of a shadow ray. A glass's surface stops it, since it would bend it. Only a
// ray from the glass's own medium goes straight out: sampling could hardly ever find the lamp by the bent way.
#include "flight.glsl"
#ifdef HAS_sdf
#include "glass.glsl"
#endif

out vec4 visibility;

void main() {
    PhotoRay ray = photoRay();
    float end = ray.end, crossing = 1.0;
#ifdef HAS_sdf
    float side = sideOfGlass(ray), travelled = traceSurface(ray, side);
    crossing = float(!(travelled < end) || (side < 0.0 && rayOrigin().w > 0.0));
    end = side < 0.0 ? crossing * min(travelled, end) : 0.0;
#endif
    vec3 through = crossing * fly(ray, end, vec3(0)).weight;
    visibility = vec4(mix(min(through, 1.0), vec3(0), isnan(through)), 1.0);
}
