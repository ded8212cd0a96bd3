// A grid of quads over the lanes. The quad of a block whose paths have all ended collapses, and costs nothing.
uniform sampler2D uLiveBlocks;
uniform vec2 uClipPerBlock;

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));

void main() {
    int number = gl_VertexID / 6, columns = textureSize(uLiveBlocks, 0).x;
    ivec2 block = ivec2(number % columns, number / columns);
    vec2 corner = vec2(block) + CORNERS[gl_VertexID % 6] * texelFetch(uLiveBlocks, block, 0).r;
    gl_Position = vec4(corner * uClipPerBlock - 1.0, 0.0, 1.0);
}
