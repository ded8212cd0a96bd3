// A window's hook, over Shadertoy's mainVR, which the adapter has given the name hostWorld.
#include "engine/common/tone_curve.glsl"

// mainVR expects a seated head, which moves less than a window is wide. It answers with a display colour.
vec3 world(vec3 origin, vec3 direction) {
    vec3 seen = hostWorld(vec2(320, 180) + 150.0 * direction.xy, 0.5 * origin, direction);
    return inverseToneMap(mix(clamp(seen, 0.0, 1.0), vec3(0), isnan(seen)));
}
