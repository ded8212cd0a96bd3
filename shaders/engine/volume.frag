// A volume: one ray through the proxy box, as far as whatever is drawn behind or inside it.
#include "change.glsl"
#include "medium.glsl"
#include "view.glsl"

uniform sampler2D uBehind;
uniform int uChange;
out vec4 fragment;

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    if (span.x >= span.y) discard;

    Passage sum = CLEAR;
    vec3 entry = ray.origin + span.x * ray.direction;
    traverse(sum, entry, ray.direction, span.y - span.x, uHalfSize.y / 20.0, uPixelAngle * span.x);
    float opacity = 1.0 - sum.transmittance.g;
    if (dot(1.0 - sum.transmittance + sum.fromElsewhere, vec3(1)) < 0.012) discard;

    vec3 means = sum.means / max(opacity, 1e-4);
    float middle = span.x + means.x;
    vec3 own = viewed(Shading(sum.fromSpotlight, vec3(0), sum.fromElsewhere, -toWorld(ray.direction), means.z, means.y,
                              middle * uMetresPerUnit, sum.steps));
    vec4 behind = texelFetch(uBehind, ivec2(gl_FragCoord.xy), 0);
    vec3 blended = viewShowsLight() ? behind.rgb * sum.transmittance + own : mix(behind.rgb, own, opacity);
    fragment = vec4(blended, max(changeIn(behind.a), alphaFor(uChange)));
    // History follows the medium where there is more of it to see than of what lies behind.
    gl_FragDepth = opacity > 0.35 ? depthAlong(ray, middle) : texelFetch(uDepthSoFar, ivec2(gl_FragCoord.xy), 0).r;
}
