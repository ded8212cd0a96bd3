// Samples of a solid's distance field round a point, for collision. Each row is one cube of samples, and each cube is
// three times as wide as the one before. player::SolidDistances reads them.
#include "engine/works/field.glsl"

const int SIDE = 7;

uniform vec3 uCentre;
uniform float uSpacing;
out vec4 fragment;

void main() {
    startField();
    int number = int(gl_FragCoord.x);
    ivec3 cell = ivec3(number % SIDE, number / SIDE % SIDE, number / (SIDE * SIDE)) - SIDE / 2;
    vec3 p = anchoredEye(uCentre) + vec3(cell) * uSpacing * pow(3.0, floor(gl_FragCoord.y));

    // Each round asks again with the detail that an eye at the distance just found would see.
    float dist = uHalfSize.y;
    for (int i = uZero; i < 4; ++i) {
        detailSize = max(0.002 * dist, 1e-10 * uHalfSize.y);
        dist = max(fieldAnywhere(p), 0.0);
    }
    fragment = vec4(dist);
}
