// A solid: one ray through the proxy box. A miss leaves the room visible, and a hit writes its true depth.
#include "change.glsl"
#include "lighting.glsl"

uniform sampler2D uHeadStart;
uniform int uBlock;
uniform int uChange;
out vec4 fragment;

void main() {
    loadParameters(float(uZero));
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    span.x = max(span.x, texelFetch(uHeadStart, ivec2(gl_FragCoord.xy / float(uBlock)), 0).r);
    // A shader that writes its depth gets no early depth test, so hidden fragments must leave by themselves.
    if (span.x >= span.y) discard;

    float steps;
    float travelled = march(ray, span.x, span.y, steps);
    if (travelled >= span.y) discard;

    fragment = vec4(viewed(shade(ray, travelled, steps)), alphaFor(uChange));
    gl_FragDepth = depthAlong(ray, travelled);
}
