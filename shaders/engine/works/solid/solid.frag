// A solid: one ray through the proxy box, from where its cone stopped.
#include "engine/works/ray_output.glsl"
#include "shade.glsl"

uniform sampler2D uConeDepth;
uniform vec2 uConeDepthFromRay;
uniform vec3 uCut;  // from the eye to the nearest point of a slice, before which the solid is cut away; otherwise 0

void main() {
    startField();
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    span.x = max(span.x, texture(uConeDepth, gl_FragCoord.xy * uConeDepthFromRay).r);
    span.x = max(span.x, dot(uCut, uCut) / max(dot(uCut, ray.direction), 1e-20));
    float steps, travelled = march(ray, span.x, span.y, steps);
    if (!(travelled < span.y)) discard;
    Material surface;
    vec3 light = viewed(shade(ray, travelled, steps, surface));
    bool polished = surface.roughness < 0.2, satin = surface.roughness < 0.7 && surface.metalness > 0.3;
    writeRay(ray, uViewMode == VIEW_ROUGHNESS_CLASS ? vec3(polished, polished || satin, 0) : light, 1.0, travelled);
}
