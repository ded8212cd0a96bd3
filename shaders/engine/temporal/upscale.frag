// Temporal upscaling: each texel of a layer's history is a weighted mean, in linear light, of the rays that have
// landed near it in this frame and in earlier ones. This pass runs at full size, so it counts its taps.
uniform sampler2D uLight, uMotionAndWeight, uHistory, uHistoryWeight;
uniform vec4 uRayFromTexel;  // a scale and an offset
uniform float uTexelsPerRay;
uniform float uLastFromTexel;  // the last history's scale may differ
uniform vec2 uLightTexelSize, uMotionAndWeightTexelSize, uHistoryTexelSize, uHistorySize;
uniform float uKernel;  // one over the square of the radius, in texels, within which a ray counts
uniform float uLeastWeight;  // large if the last frame kept no weights

layout(location = 0) out vec4 light;
layout(location = 1) out float weight;

// A bilinear tap between texels blurs, and would blur more in each frame. Sharpening by as much takes no further taps,
// since the derivatives give the difference from the next texel.
vec4 sharpened(vec4 old, vec2 motion) {
    vec2 between = fract(motion), side = 4.0 * fract(0.5 * gl_FragCoord.xy) - 2.0;
    vec2 sharpening = 0.6 * side * between * (1.0 - between);
    // The lower limit keeps a black speck from ringing beside a highlight.
    return max(old + dFdx(old) * sharpening.x + dFdy(old) * sharpening.y, min(old, 0.7 * old));
}

void main() {
    vec2 amongRays = gl_FragCoord.xy * uRayFromTexel.xy + uRayFromTexel.zw, ray = floor(amongRays) + 0.5;
    vec4 motionAndWeight = texture(uMotionAndWeight, ray * uMotionAndWeightTexelSize);
    vec2 last = min(gl_FragCoord.xy * uLastFromTexel + motionAndWeight.xy, uHistorySize - 0.5) * uHistoryTexelSize;
    vec4 old = sharpened(texture(uHistory, last), motionAndWeight.xy);
#ifdef WEIGHS
    float oldWeight = min(max(texture(uHistoryWeight, last).r, uLeastWeight), motionAndWeight.z);
#else
    float oldWeight = motionAndWeight.z;
#endif

    vec2 miss = (amongRays - ray) * uTexelsPerRay;
    float nearness = max(1.0 - uKernel * dot(miss, miss), 0.0);
    // Where there is little history, the rays are interpolated to make up for it.
    float fill = max(0.4 - oldWeight, 0.0) + 1e-4, freshWeight = nearness * nearness + fill;
    vec4 fresh = texture(uLight, mix(ray, amongRays, fill / freshWeight) * uLightTexelSize);

    weight = oldWeight + freshWeight;
    light = mix(clamp(old, fresh - motionAndWeight.w, fresh + motionAndWeight.w), fresh, freshWeight / weight);
}
