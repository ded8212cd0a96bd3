// A ray into a window's world. The opening is the plane z = 0 of its proxy box, and the hall is on the +Z side.
#include "engine/works/ray_output.glsl"

// x is how far the ray goes to the opening's plane, and y how far outside the opening it is there.
vec2 meetOpening(Ray ray) {
    float travelled = -ray.origin.z / (ray.direction.z == 0.0 ? 1e-9 : ray.direction.z);
    vec2 outside = abs(ray.origin.xy + travelled * ray.direction.xy) - uHalfSize.xy;
    return vec2(travelled, travelled < 0.0 ? 1e9 : max(outside.x, outside.y));
}

vec3 worldFrom(Ray ray, float travelled) {
    detailSize = uPixelAngle;
    return world(ray.origin + travelled * ray.direction, ray.direction);
}

void writeWorld(Ray ray, vec3 light, float travelled) {
    vec3 facing = -directionInWorld(ray.direction);
    Shading shading = Shading(vec3(0), vec3(0), light, facing, 1.0, vec3(1), travelled * uMetresPerUnit, 0.0);
    writeRay(ray, viewed(shading), 1.0, travelled);
}
