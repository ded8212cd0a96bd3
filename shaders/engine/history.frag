// Each pixel of the frame is a weighted mean of the rays that have landed near it, now and in earlier frames.
// Alpha holds the weight gathered so far. This is the one pass at full size, so it counts its taps.
uniform sampler2D uPicture, uMotion, uHistory;
uniform vec2 uJitter, uRaysPerPixel, uPixelsPerRay, uPixelSize, uRaySize;
out vec4 fragment;

const float GREATEST_WEIGHT = 8.0;

// A read between texels blurs, and would blur more in each frame. Sharpening by as much takes no further reads,
// since the derivatives give the difference from the next pixel.
vec4 historyAt(vec2 motion) {
    vec4 old = texture(uHistory, (gl_FragCoord.xy + motion) * uPixelSize);
    vec2 between = fract(motion), side = 4.0 * fract(0.5 * gl_FragCoord.xy) - 2.0;
    vec2 sharpening = 0.75 * side * between * (1.0 - between);
    return vec4(old.rgb + dFdx(old.rgb) * sharpening.x + dFdy(old.rgb) * sharpening.y, old.a);
}

void main() {
    vec2 inShot = gl_FragCoord.xy * uRaysPerPixel + uJitter;
    vec2 ray = floor(inShot) + 0.5;
    vec4 guide = texture(uMotion, ray * uRaySize);
    vec4 old = historyAt(guide.xy);
    float oldWeight = min(GREATEST_WEIGHT * old.a, guide.z);

    vec2 miss = (inShot - ray) * uPixelsPerRay;
    float nearness = max(1.0 - 0.9 * dot(miss, miss), 0.0);
    // Where there is little history, the shot is scaled up smoothly to make up for it.
    float fill = max(0.4 - oldWeight, 0.0) + 1e-4, freshWeight = nearness * nearness + fill;
    vec3 fresh = texture(uPicture, mix(ray, inShot, fill / freshWeight) * uRaySize).rgb;

    float weight = oldWeight + freshWeight;
    vec3 plausible = clamp(old.rgb, fresh - guide.w, fresh + guide.w);
    fragment = vec4(mix(plausible, fresh, freshWeight / weight), weight / GREATEST_WEIGHT);
}
