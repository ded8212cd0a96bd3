// A window from the hall: each ray through the proxy box goes on into the other world. Rays just beside the opening
// are traced too, since the composite pass cuts the outline at full size.
#include "world.glsl"

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 opening = meetOpening(ray);
    if (ray.direction.z >= 0.0 || opening.x < 0.0) discard;
    vec3 light = worldFrom(ray, opening.x);
    writeWorld(ray, light, opening.x + hitDistance);
}
