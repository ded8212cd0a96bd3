// For each block of lanes, x: the paths that have ended, and y: the lanes that still have a ray.
uniform sampler2D uDirections, uThroughputs;
uniform int uBlockSide;
out vec4 fragment;

void main() {
    ivec2 low = ivec2(gl_FragCoord.xy) * uBlockSide, high = min(low + uBlockSide, textureSize(uDirections, 0));
    fragment = vec4(0);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            float live = float(texelFetch(uDirections, ivec2(x, y), 0).xyz != vec3(0));
            fragment.xy += vec2(texelFetch(uThroughputs, ivec2(x, y), 0).w - live, live);
        }
    }
}
