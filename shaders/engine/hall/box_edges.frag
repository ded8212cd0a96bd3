// The colour of a proxy box's edges.
#include "engine/common/tone_map.glsl"

out vec4 fragment;

void main() {
    fragment = vec4(encodeLight(vec3(0.1, 2.0, 0.6)), 1.0);
}
