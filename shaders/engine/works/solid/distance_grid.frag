// Samples of a solid's distance field round a point, for collision. Each row is one cube of samples, and each cube is
// three times as wide as the one before. render::SolidDistances reads them.
#include "engine/works/field.glsl"

const int SIDE = 7;

uniform vec3 uCentre;
uniform float uSpacing;
out vec4 fragment;

void main() {
    int number = int(gl_FragCoord.x);
    ivec3 cell = ivec3(number % SIDE, number / SIDE % SIDE, number / (SIDE * SIDE)) - SIDE / 2;
    vec3 p = uCentre + vec3(cell) * uSpacing * pow(3.0, floor(gl_FragCoord.y));

    // A distance field need not be right outside its box, so it is asked at the box's nearest point. Each round asks
    // again with the detail that an eye at the distance just found would see.
    vec3 inBox = clamp(p, -uHalfSize, uHalfSize);
    float outside = distance(p, inBox), dist = uHalfSize.y;
    for (int i = uZero; i < 3; ++i) {
        detailSize = max(0.002 * dist, 1e-8 * uHalfSize.y);
        dist = length(vec2(outside, max(field(inBox), 0.0)));
    }
    fragment = vec4(dist);
}
