// Sphere traces one ray. Each texel holds the length of one step, or says why there is none. player::RaySteps reads them.
#include "engine/works/field.glsl"

const float HIT = -1.0, LEFT = -2.0;

uniform vec3 uOrigin, uDirection;
out vec4 fragment;

void main() {
    startField();
    vec3 origin = anchoredEye(uOrigin);
    float end = spanInOwnBox(origin, uDirection, 0.35 * uHalfSize.y).y;
    float travelled = 0.0, dist = 0.0;
    for (int i = 0; i <= int(gl_FragCoord.x) && dist >= 0.0; ++i) {
        travelled += dist;
        detailSize = 0.002 * travelled;
        dist = fieldAnywhere(origin + travelled * uDirection);
        dist = travelled >= end ? LEFT : dist <= 0.5 * detailSize ? HIT : dist;
    }
    fragment = vec4(dist);
}
