// A solid: one ray through the proxy box, from where its cone stopped.
#include "engine/works/ray_output.glsl"
#include "shade.glsl"

uniform sampler2D uHeadStart;
uniform vec2 uHeadStartFromRay;

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    span.x = max(span.x, texture(uHeadStart, gl_FragCoord.xy * uHeadStartFromRay).r);
    float steps, travelled = march(ray, span.x, span.y, steps);
    if (!(travelled < span.y)) discard;
    Material surface;
    vec3 light = viewed(shade(ray, travelled, steps, surface));
    bool polished = surface.roughness < 0.2, satin = surface.roughness < 0.7 && surface.metalness > 0.3;
    writeRay(ray, uViewMode == VIEW_POLISH ? vec3(polished, polished || satin, 0) : light, 1.0, travelled);
}
