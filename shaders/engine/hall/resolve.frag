// Averages a multisampled hall in linear light, and then tone-maps it. A plain edge gets no alpha, which keeps it from being
// relit with one sample. A bright edge keeps its alpha, for the bloom.
#include "engine/common/tone_map.glsl"

uniform sampler2DMS uLight, uDepth;
uniform vec2 uCorner;  // the pixel at which the two textures start
out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy - uCorner);
    vec4 sum = vec4(0);
    // With the farthest depth, a work behind an edge covers the pixels that mix that edge with the hall behind.
    float farthest = 0.0, darkest = 1e9;
    for (int i = 0; i < 4; ++i) {
        vec4 light = texelFetch(uLight, pixel, i);
        sum += 0.25 * light;
        darkest = min(darkest, dot(light.rgb, vec3(1)));
        farthest = max(farthest, texelFetch(uDepth, pixel, i).r);
    }
    vec3 shown = toneCurve(vec3(darkest, dot(sum.rgb, vec3(1)), 0) / 3.0);
    fragment = vec4(encodeLight(sum.rgb), shown.y - shown.x > 0.025 && shown.y < 0.85 ? 0.0 : sum.a);
    gl_FragDepth = min(farthest + 2e-7, 1.0);  // so that the surface itself passes the depth test again
}
