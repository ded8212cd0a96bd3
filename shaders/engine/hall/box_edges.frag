// The colour of a proxy box's edges, or the tint of its faces.
#include "engine/common/tone_map.glsl"

uniform vec4 uTint;  // its light, and its opacity

out vec4 fragment;

void main() {
    fragment = uTint.a * vec4(encodeLight(uTint.rgb), 1.0);
}
