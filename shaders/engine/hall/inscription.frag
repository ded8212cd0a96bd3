// Gilt letters on a wall.
#include "engine/common/tone_map.glsl"
#include "gilt.glsl"
#include "panel.glsl"

out vec4 fragment;

void main() {
    float coverage = filteredImage().r;
    // Blending display colours would thin the letters, so their coverage is raised to match a blend in linear light.
    fragment = vec4(encodeLight(GILT), 1.0) * (uToneMapped != 0 ? coverage * (1.6 - 0.6 * coverage) : coverage);
}
