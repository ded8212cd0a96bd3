// Each pixel of the frame is a weighted mean of the rays that have landed near it, now and in earlier frames.
// Alpha holds the weight gathered so far.
uniform sampler2D uPicture, uMotion, uLowest, uHighest, uHistory;
uniform vec2 uJitter, uRaysPerPixel, uPixelSize;
out vec4 fragment;

const float GREATEST_WEIGHT = 8.0;

// Catmull-Rom without its corners, in five bilinear taps. Bilinear alone would blur a little more in each frame.
vec4 historyAt(vec2 pixel) {
    vec2 centre = floor(pixel - 0.5) + 0.5, f = pixel - centre;
    vec2 before = f * (f * (1.0 - 0.5 * f) - 0.5), after = f * f * (0.5 * f - 0.5);
    vec2 middle = 1.0 - before - after;
    vec2 at = (centre + f * (0.5 + f * (2.0 - 1.5 * f)) / middle) * uPixelSize;
    vec2 atBefore = (centre - 1.0) * uPixelSize, atAfter = (centre + 2.0) * uPixelSize;

    vec4 sides = vec4(before * middle.yx, after * middle.yx);
    vec4 inner = texture(uHistory, at);
    vec3 sum = inner.rgb * middle.x * middle.y;
    sum += texture(uHistory, vec2(atBefore.x, at.y)).rgb * sides.x + texture(uHistory, vec2(at.x, atBefore.y)).rgb * sides.y;
    sum += texture(uHistory, vec2(atAfter.x, at.y)).rgb * sides.z + texture(uHistory, vec2(at.x, atAfter.y)).rgb * sides.w;
    return vec4(sum / (middle.x * middle.y + dot(sides, vec4(1))), inner.a);
}

void main() {
    vec2 inShot = gl_FragCoord.xy * uRaysPerPixel + uJitter;
    ivec2 cell = clamp(ivec2(inShot), ivec2(0), textureSize(uPicture, 0) - 1);
    vec2 miss = (inShot - vec2(cell) - 0.5) / uRaysPerPixel;
    float nearness = max(1.0 - 1.2 * dot(miss, miss), 0.0);
    float freshWeight = nearness * nearness;

    vec4 lowest = texelFetch(uLowest, cell, 0);
    vec4 old = historyAt(gl_FragCoord.xy + texelFetch(uMotion, cell, 0).xy);
    vec3 plausible = clamp(old.rgb, lowest.rgb, texelFetch(uHighest, cell, 0).rgb);
    float oldWeight = GREATEST_WEIGHT * min(old.a, lowest.a);

    // Where there is little else, the shot is simply scaled up.
    vec3 scaledUp = texture(uPicture, inShot * uPixelSize / uRaysPerPixel).rgb;
    float scaledWeight = max(0.25 - oldWeight, 0.0);

    float weight = oldWeight + freshWeight + scaledWeight;
    vec3 sum = plausible * oldWeight + texelFetch(uPicture, cell, 0).rgb * freshWeight + scaledUp * scaledWeight;
    fragment = vec4(sum / weight, weight / GREATEST_WEIGHT);
}
