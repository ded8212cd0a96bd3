// A work's layer, as the composite passes read it: premultiplied light and coverage, and inverse depth.
#include "engine/common/tone_map.glsl"

uniform sampler2D uLayer, uLayerDepth;
uniform vec4 uLayerFromPixel, uLayerDepthFromPixel;  // each a scale and an offset, to texture coordinates
out vec4 fragment;

vec4 layerLight() { return texture(uLayer, gl_FragCoord.xy * uLayerFromPixel.xy + uLayerFromPixel.zw); }

float layerInverseDepth() {
    return textureLod(uLayerDepth, gl_FragCoord.xy * uLayerDepthFromPixel.xy + uLayerDepthFromPixel.zw, 0.0).r;
}

vec3 unpremultiplied(vec4 light) { return light.rgb / max(light.a, 1e-4); }
