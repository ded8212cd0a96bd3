// A pixel's ray in the work's own space, rebuilt from the inverse view and projection matrices.
#include "shot.glsl"

uniform int uZero;  // never set. A loop that starts from it is not unrolled, which keeps compiling quick.
uniform mat4 uObjectFromView;
uniform mat4 uWorldFromObject;
uniform vec3 uHalfSize;
uniform float uMetresPerUnit;
uniform sampler2D uDepthSoFar;

struct Ray {
    vec3 origin;
    vec3 direction;
    float unitsPerMetreDeep;
};

Ray rayAt(vec2 pixel) {
    vec3 metreDeep = mat3(uObjectFromView) * viewRayAt(pixel);
    return Ray(uObjectFromView[3].xyz, normalize(metreDeep), length(metreDeep));
}

vec3 toWorld(vec3 direction) { return mat3(uWorldFromObject) * direction / uMetresPerUnit; }

// Where a line enters and leaves a box about the origin. It misses when x > y.
vec2 spanInBox(vec3 origin, vec3 direction, vec3 halfSize) {
    vec3 perUnit = 1.0 / (direction + vec3(equal(direction, vec3(0))) * 1e-12);
    vec3 middle = -origin * perUnit, reach = halfSize * abs(perUnit);
    vec3 entry = middle - reach, exit = middle + reach;
    return vec2(max(entry.x, max(entry.y, entry.z)), min(exit.x, min(exit.y, exit.z)));
}

// How far the ray goes before it meets what is already drawn.
float distanceToScene(Ray ray, vec2 pixel) {
    ivec2 texel = min(ivec2(pixel), textureSize(uDepthSoFar, 0) - 1);
    return metresDeep(texelFetch(uDepthSoFar, texel, 0).r) * ray.unitsPerMetreDeep;
}

// The part of this fragment's ray that is in the box, past the near plane, and not hidden.
vec2 visibleSpan(Ray ray) {
    vec2 span = spanInBox(ray.origin, ray.direction, uHalfSize);
    return vec2(max(span.x, uNear * ray.unitsPerMetreDeep), min(span.y, distanceToScene(ray, gl_FragCoord.xy)));
}

float depthAlong(Ray ray, float travelled) { return depthAt(travelled / ray.unitsPerMetreDeep); }
