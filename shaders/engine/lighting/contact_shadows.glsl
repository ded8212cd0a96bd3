// The soft ambient occlusion that furniture spreads on the floor or the wall behind it.
#include "lib/shapes.glsl"
#include "limits.glsl"

// Four vectors for each. Three rows of a matrix give metres across, along and above it. The last holds the half size
// of its dark middle, how far it reaches beyond that, and its darkness.
uniform vec4 uContactShadows[4 * MOST_CONTACT_SHADOWS];
uniform int uContactShadowCount;

// The factor for the ambient light at a point in the world. It is above 1 in the wash of light round a picture.
float contactShadowAt(vec3 point) {
    vec4 p = vec4(point, 1.0);
    float factor = 1.0;
    for (int i = 0; i < min(uContactShadowCount, MOST_CONTACT_SHADOWS); ++i) {
        vec4 shape = uContactShadows[4 * i + 3];
        vec2 across = vec2(dot(uContactShadows[4 * i], p), dot(uContactShadows[4 * i + 1], p));
        float near = 1.0 - clamp(rectangle(across, shape.xy) / shape.z, 0.0, 1.0);
        float squared = abs(dot(uContactShadows[4 * i + 2], p)) < 0.02 ? near * near : 0.0;
        factor *= 1.0 - shape.w * squared * mix(0.6, 1.0, squared * squared);
    }
    return factor;
}
