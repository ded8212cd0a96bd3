// A sample's ray in the work's own space, rebuilt from the inverse view and projection matrices.
#include "box.glsl"
#include "engine/common/view.glsl"

uniform mat4 uObjectFromView;
uniform mat4 uClipFromObject;

struct Ray {
    vec3 origin;
    vec3 direction;
    float unitsPerMetreDeep;
};

Ray rayAt(vec2 position) {
    vec3 metreDeep = mat3(uObjectFromView) * viewRayAt(position);
    return Ray(uObjectFromView[3].xyz, normalize(metreDeep), length(metreDeep));
}

// The part of a ray that is in the box and past the near plane.
vec2 visibleSpan(Ray ray) {
    vec2 span = spanInBox(ray.origin, ray.direction, uHalfSize);
    return vec2(max(span.x, uNear * ray.unitsPerMetreDeep), span.y);
}
