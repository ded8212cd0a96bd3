// A window from the hall: each ray that passes the opening goes on into the other world.
#include "other_world.glsl"

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 opening = meetOpening(ray);
    if (ray.direction.z >= 0.0 || opening.y > 0.0 || opening.x > distanceToScene(ray, gl_FragCoord.xy)) discard;
    vec3 light = worldFrom(ray, opening.x);
    show(ray, light, opening.x + hitDistance);
}
