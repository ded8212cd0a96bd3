// What a player::SceneTarget holds: linear light for a still, display colours for a moving picture.
#include "tone_curve.glsl"
#include "view.glsl"

uniform int uToneMapped;

// Light as the target holds it. Display colours are dithered by less than half a level.
vec3 encodeLight(vec3 light) {
    return uToneMapped != 0 ? toneMap(light) + (spatialNoise() - 0.5) * (0.98 / 255.0) : light;
}

vec3 decodeLight(vec3 held) { return uToneMapped != 0 ? inverseToneMap(held) : held; }
