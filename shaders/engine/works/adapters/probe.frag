// Samples another host's distance function on a grid, from which player::fitObject finds its object.
#include "engine/works/box.glsl"

uniform mat4 uHostFromCell;
uniform int uSide;
out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 cell = vec3(pixel.x % uSide, pixel.x / uSide, pixel.y);
    fragment = vec4(hostDistance((uHostFromCell * vec4(cell, 1.0)).xyz));
}
