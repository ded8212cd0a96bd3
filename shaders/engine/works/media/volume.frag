// A volume: one ray through the proxy box, as far as whatever is drawn behind or inside it.
#include "engine/works/ray_output.glsl"
#include "medium.glsl"

uniform sampler2D uBehind, uBehindDepth;  // at these same rays

void main() {
    Ray ray = rayAt(gl_FragCoord.xy);
    vec2 span = visibleSpan(ray);
    // What stands before the box is left to the composite pass, which cuts its outline at full size.
    float toScene = texelFetch(uBehindDepth, ivec2(gl_FragCoord.xy), 0).r * ray.unitsPerMetreDeep;
    span.y = toScene > span.x ? min(span.y, toScene) : span.y;

    Passage sum = CLEAR;
    vec3 entry = ray.origin + span.x * ray.direction;
    traverse(sum, entry, ray.direction, span.y - span.x, uHalfSize.y / 20.0, uPixelAngle * span.x);
    if (dot(1.0 - sum.transmittance + sum.fromElsewhere, vec3(1)) < 0.012) discard;

    float opacity = 1.0 - sum.transmittance.g;
    vec3 means = sum.means / max(opacity, 1e-4);
    float middle = opacity > 1e-3 ? span.x + means.x : 0.5 * (span.x + span.y);
    vec3 own = viewed(Shading(sum.fromSpotlight, vec3(0), sum.fromElsewhere, -directionInWorld(ray.direction), means.z,
                              vec3(means.y), middle * uMetresPerUnit, sum.steps));

    // A layer has one coverage for all three colours. What a coloured medium lets through beyond that is taken from
    // the backdrop, and counted as the medium's own light.
    float least = min(sum.transmittance.r, min(sum.transmittance.g, sum.transmittance.b));
    vec3 tinted = (sum.transmittance - least) * texelFetch(uBehind, ivec2(gl_FragCoord.xy), 0).rgb;
    writeRay(ray, viewShowsLight() ? own + tinted : own * opacity, viewShowsLight() ? 1.0 - least : opacity, middle);
}
