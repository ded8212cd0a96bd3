// Gilt letters on a wall.
#include "engine/common/tone_map.glsl"
#include "panel.glsl"

out vec4 fragment;

void main() {
    const vec3 GILT = vec3(0.66, 0.45, 0.2);
    float coverage = filteredImage().r;
    // Blending display colours would thin the letters, so their coverage is raised to match a blend in linear light.
    fragment = vec4(encodeLight(GILT), 1.0) * (uToneMapped != 0 ? coverage * (1.6 - 0.6 * coverage) : coverage);
}
