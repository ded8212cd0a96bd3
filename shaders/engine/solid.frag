// A solid: one ray through the proxy box. A miss leaves the room visible, and a hit writes its true depth.
#include "change.glsl"
#include "lighting.glsl"
#include "surfaces.glsl"

uniform sampler2D uHeadStart;
uniform int uBlock;
uniform int uChange;
uniform float uOwner;

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    span.x = max(span.x, texelFetch(uHeadStart, ivec2(gl_FragCoord.xy / float(uBlock)), 0).r);
    // A shader that writes its depth gets no early depth test, so hidden fragments must leave by themselves.
    if (span.x >= span.y) discard;

    float steps;
    float travelled = march(ray, span.x, span.y, steps);
    if (travelled >= span.y) discard;

    Material surface;
    Shading shading = shade(ray, travelled, steps, surface);
    fragment = vec4(viewed(shading), alphaFor(uChange));
    describeSurface(surface.colour * shading.openness, surface.roughness, shading.normal, uOwner);
    gl_FragDepth = depthAlong(ray, travelled);
}
