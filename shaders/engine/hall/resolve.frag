// Averages a multisampled hall in linear light, and then tone-maps it.
#include "engine/common/tone_map.glsl"

uniform sampler2DMS uLight, uDepth;
out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 sum = vec4(0);
    // With the farthest depth, a work behind an edge covers the pixels that mix that edge with the hall behind.
    float farthest = 0.0;
    for (int i = 0; i < 4; ++i) {
        sum += texelFetch(uLight, pixel, i);
        farthest = max(farthest, texelFetch(uDepth, pixel, i).r);
    }
    fragment = vec4(encodeLight(0.25 * sum.rgb), 0.25 * sum.a);
    gl_FragDepth = farthest;
}
