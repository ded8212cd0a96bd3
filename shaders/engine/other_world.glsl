// A ray into a window's world. The opening is the plane z = 0 of its proxy box, and the hall is on the +Z side.
#include "change.glsl"
#include "ray.glsl"
#include "view.glsl"

uniform int uChange;
out vec4 fragment;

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

void show(Ray ray, vec3 light, float travelled) {
    vec3 facing = -toWorld(ray.direction);
    Shading shading = Shading(vec3(0), vec3(0), light, facing, 1.0, 1.0, travelled * uMetresPerUnit, 0.0);
    fragment = vec4(viewed(shading), alphaFor(uChange));
    gl_FragDepth = max(depthAlong(ray, travelled), 0.0);
}
