// A lattice of points round a walker, for collision. Each row is one of its vertical columns. player::WorldDistances
// reads the distances there.
#include "box.glsl"

uniform vec3 uFirstCell;
uniform vec3 uSpacing;
uniform int uSide;

out vec4 fragment;

vec3 latticePoint() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    return (uFirstCell + vec3(texel.y % uSide, texel.x, texel.y / uSide)) * uSpacing;
}
