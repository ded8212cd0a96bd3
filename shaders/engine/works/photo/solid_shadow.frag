// Whether a solid stops a shadow ray.
#include "surface.glsl"

out vec4 visibility;

void main() {
    PhotoRay ray = photoRay();
    visibility = vec4(!(traceSurface(ray, 1.0) < ray.end));
}
