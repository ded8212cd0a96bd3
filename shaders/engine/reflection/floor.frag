// The floor's planar reflection, which is added to the hall. With HAS_uNormalMap each plank tilts it.
#include "engine/lighting/material.glsl"
#include "engine/lighting/brdf.glsl"

uniform sampler2D uReflection, uNormalMap;
uniform mat4 uReflectionFromWorld;

in vec3 vToEye;
in vec2 vUv;
in vec3 vInReflection;
flat in vec2 vSurface;
out vec4 fragment;

void main() {
    vec3 toEye = normalize(vToEye), normal = vec3(0, 1, 0), at = vInReflection;
#ifdef HAS_uNormalMap
    const float TYPICAL_WAY = 2.0;  // metres, from the floor to what it mirrors
    normal = normalize((texture(uNormalMap, vUv).xzy - 0.5) * vec3(1, 1, -1));
    at += (uReflectionFromWorld * vec4(TYPICAL_WAY * reflect(-toEye, normal), 0.0)).xyw;
#endif
    vec3 light = textureLod(uReflection, at.xy / at.z, 0.0).rgb;
    light *= fresnel(vec3(0.045), dot(normal, toEye)) * (1.0 - 0.2 * vSurface.x);
#ifdef TONE_MAPPED
    // The tone curve is near to x / (x + 0.24), under which adding light is a screen blend with this.
    light /= light + vSurface.y + 0.24;
#endif
    fragment = vec4(light, 0.0);
}
