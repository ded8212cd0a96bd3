// Samples of a world's distance field on a lattice, for collision. Each row is one vertical column of the lattice.
// player::WorldDistances reads them.
#include "engine/works/box.glsl"

uniform vec3 uFirstCell;
uniform vec3 uSpacing;
uniform int uSide;
out vec4 fragment;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    detailSize = 0.01 / uMetresPerUnit;
    fragment = vec4(worldSdf((uFirstCell + vec3(texel.y % uSide, texel.x, texel.y / uSide)) * uSpacing));
}
