// A still's mean light, with its bloom and exposure, as display colours. With RADIANCE it stays as it is.
#include "engine/common/tone_map.glsl"

uniform sampler2D uScene, uBloom, uCoverage;
uniform vec2 uBloomFromPixel;
uniform float uBloomStrength, uExposure;
out vec4 fragment;

void main() {
    vec3 light = texelFetch(uScene, ivec2(gl_FragCoord.xy), 0).rgb;
    float alpha = 1.0;
#ifdef TRANSPARENT
    alpha = texelFetch(uCoverage, ivec2(gl_FragCoord.xy), 0).r;
#endif
#ifdef RADIANCE
    fragment = vec4(light, alpha);
#else
    light += uBloomStrength * texture(uBloom, (gl_FragCoord.xy + uFirstSample) * uBloomFromPixel).rgb;
    light *= uExposure;
#ifdef TRANSPARENT
    // A PNG's colours are not premultiplied, so a glow that hides nothing needs some alpha to show at all.
    float brightest = max(light.r, max(light.g, light.b));
    alpha = max(alpha, min(brightest / WHITE, 1.0));
    light /= max(alpha, 1e-6);
#endif
#ifdef SIXTEEN_BITS
    fragment = vec4(uToneMapped != 0 ? toneMap(light) : light, alpha);
#else
    fragment = vec4(encodeLight(light), alpha);
#endif
#endif
}
