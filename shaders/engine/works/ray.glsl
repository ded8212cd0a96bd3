// A sample's ray in the work's own space, rebuilt from the inverse view and projection matrices.
#include "anchor.glsl"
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
    return Ray(anchoredEye(uObjectFromView[3].xyz), normalize(metreDeep), length(metreDeep));
}

// The width of a pixel so far along a ray, or the finest that floats can tell apart there.
float footprintAt(Ray ray, float travelled) { return max(uPixelAngle * travelled, 3e-7 * length(ray.origin)); }

// The part of a ray that is in the box and past the near plane.
vec2 visibleSpan(Ray ray) {
    vec2 span = spanInOwnBox(ray.origin, ray.direction, 0.0);
    return vec2(max(span.x, uNear * ray.unitsPerMetreDeep), span.y);
}
