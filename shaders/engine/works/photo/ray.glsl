// One of the path tracer's rays, in a work's own space.
#include "engine/photo/random.glsl"
#include "engine/photo/rays.glsl"
#include "engine/works/box.glsl"

uniform sampler2D uLimits;
uniform mat4 uObjectFromWorld;
uniform vec3 uEye;  // in the work's space
uniform float uDetailAngle, uShortestWay, uFinestDetail;

struct PhotoRay {
    vec3 origin;
    vec3 direction;
    float start, end;  // of its way through the box, as far as whatever it has met already
    uint seed;
};

PhotoRay photoRay() {
    vec3 from = rayOrigin().xyz, along = rayDirection().xyz;
    vec3 origin = (uObjectFromWorld * vec4(from, 1.0)).xyz, direction = normalize(mat3(uObjectFromWorld) * along);
    vec2 span = spanInBox(origin, direction, uHalfSize);
    uvec3 bits = floatBitsToUint(from) + 3u * floatBitsToUint(along);
    return PhotoRay(origin, direction, max(span.x, 0.0), min(span.y, texelFetch(uLimits, ivec2(gl_FragCoord.xy), 0).r),
                    hashed(bits.x + hashed(bits.y + hashed(bits.z))));
}

vec3 pointAlong(PhotoRay ray, float travelled) { return ray.origin + travelled * ray.direction; }

// The detail depends on the place alone, so that every ray meets the same surface.
float detailAt(vec3 p) { return max(uDetailAngle * distance(p, uEye), uFinestDetail); }
