// A window's hook, over Shadertoy's mainVR, which the adapter has given the name hostWorld.
#include "engine/common/tone_curve.glsl"

// mainVR expects a head, which moves less than a window is wide and stays above y = 0, where a floor often lies. It answers with a display colour.
vec3 world(vec3 origin, vec3 direction) {
    vec3 seen = hostWorld(0.5 + 0.4 * direction.xy, 0.5 * origin + vec3(0, 0.5, 0), direction);
    return inverseToneMap(mix(clamp(seen, 0.0, 1.0), vec3(0), isnan(seen)));
}
