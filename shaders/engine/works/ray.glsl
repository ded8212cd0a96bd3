// A sample's ray in the work's own space, rebuilt from the inverse view and projection matrices.
#include "anchor.glsl"
#include "engine/common/view.glsl"

uniform mat4 uViewFromClip;    // the inverse projection matrix
uniform mat4 uObjectFromView;  // the inverse view matrix, and then the inverse of the work's placement
uniform mat4 uClipFromObject;

struct Ray {
    vec3 origin;
    vec3 direction;
    float unitsPerMetreDeep;
};

// The ray starts at the eye, and runs through the sample's point on the near plane. `position` is as gl_FragCoord.xy.
Ray rayAt(vec2 position) {
    vec4 onNearPlane = uViewFromClip * vec4(position * uClipFromSample - 1.0, -1.0, 1.0);
    vec3 metreDeep = mat3(uObjectFromView) * (onNearPlane.xyz / -onNearPlane.z);
    return Ray(anchoredEye(uObjectFromView[3].xyz), normalize(metreDeep), length(metreDeep));
}

// The width of a pixel so far along a ray, or the finest that floats can tell apart there.
float footprintAt(Ray ray, float travelled) { return max(uPixelAngle * travelled, 3e-7 * length(ray.origin)); }

// The part of a ray that is in the box and past the near plane.
vec2 visibleSpan(Ray ray) {
    vec2 span = spanInOwnBox(ray.origin, ray.direction, 0.0);
    return vec2(max(span.x, uNear * ray.unitsPerMetreDeep), span.y);
}
