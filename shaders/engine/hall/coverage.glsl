// A mesh's texture coordinates and its alpha at this fragment. MAPPED is for maps that have mappings of their own.
#include "mapping.glsl"

uniform sampler2D uColourMap;
uniform vec4 uMappings[8];
uniform float uOpacity;
uniform vec2 uAlphaRange;  // within which this pass draws a fragment
in vec4 vUvs;

const int COLOUR_MAP = 0, NORMAL_MAP = 1, EMISSION_MAP = 2, ROUGHNESS_MAP = 3;

vec2 uvOf(int map) {
#ifdef MAPPED
    return mappedUv(uMappings[2 * map], uMappings[2 * map + 1], vUvs);
#else
    return vUvs.xy;
#endif
}

float surfaceAlpha() {
#ifdef HAS_uColourMap
    return uOpacity * texture(uColourMap, uvOf(COLOUR_MAP), -1.0).a;  // a blurrier level would eat thin parts away
#else
    return uOpacity;
#endif
}
