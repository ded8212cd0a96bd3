// Whether a mesh stops each shadow ray.
#include "bvh.glsl"
#include "rays.glsl"

out vec4 visibility;

void main() {
    vec4 direction = rayDirection();
    visibility = vec4(direction.w > 0.0 && traceTriangles(rayOrigin().xyz, direction.xyz, direction.w, true).entry < 0);
}
