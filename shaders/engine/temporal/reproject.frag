// For each ray of a layer: where its texels were in the last frame's history, and how much of that history may be
// kept. Deciding this once for each ray leaves the pass at full size with little to do.
uniform sampler2D uLight, uInverseDepth, uHistory, uLastInverseDepth;
uniform vec2 uRayTexelSize, uRayCount;
uniform mat4 uLastFromRay;      // from a ray and its inverse depth to the last history's texels, and inverse depth then
uniform vec4 uUnmovedFromRay;   // a scale and an offset: the same texel in this frame, on the last history's scale
uniform vec4 uLastRayFromLast;  // a scale and an offset, to the texture coordinates of the last frame's rays
uniform vec2 uHistoryTexelSize, uHistorySize;
uniform float uMostWeight;  // of the history, in rays that have landed on a texel's very middle
uniform float uWeightWhenLagging;
uniform int uRejects;       // something has changed, so history that disagrees with the new rays is stale

layout(location = 0) out vec4 motionAndWeight;  // xy: the motion vector. z: the history's greatest weight. w: the clamp radius.
layout(location = 1) out float inverseDepth;

float greatest(vec4 v) { return max(max(v.r, v.g), max(v.b, v.a)); }

// The sum over the four rays that are shaded together.
vec2 sumOverQuad(vec2 value) {
    vec2 side = 2.0 - 4.0 * fract(0.5 * gl_FragCoord.xy);
    value = 2.0 * value + side.x * dFdx(value);
    return 2.0 * value + side.y * dFdy(value);
}

void main() {
    vec2 at = gl_FragCoord.xy * uRayTexelSize;
    vec2 before = max(gl_FragCoord.xy - 1.0, 0.5) * uRayTexelSize;
    vec2 after = min(gl_FragCoord.xy + 1.0, uRayCount - 0.5) * uRayTexelSize;
    vec2 left = vec2(before.x, at.y), right = vec2(after.x, at.y), below = vec2(at.x, before.y), above = vec2(at.x, after.y);

    vec4 own = texture(uLight, at);
    vec4 a = texture(uLight, left), b = texture(uLight, right), c = texture(uLight, below), d = texture(uLight, above);
    vec4 low = min(own, min(min(a, b), min(c, d))), high = max(own, max(max(a, b), max(c, d)));

    // A ray that missed has an inverse depth of 0. An outline moves with the nearer of the two things that it parts.
    float ownDepth = texture(uInverseDepth, at).r;
    vec2 diagonal = vec2(texture(uInverseDepth, before).r, texture(uInverseDepth, after).r);
    float nearest = max(ownDepth, max(diagonal.x, diagonal.y));
    float moving = nearest > 1.3 * ownDepth ? nearest : ownDepth;
    vec2 hits = mix(diagonal, vec2(moving), equal(diagonal, vec2(0)));
    float farthest = min(moving, min(hits.x, hits.y));

    vec4 last = uLastFromRay * vec4(gl_FragCoord.xy, moving, 1.0);
    float perW = 1.0 / max(last.w, 1e-6);
    vec2 there = last.xy * perW;
    float remembered = texture(uLastInverseDepth, there * uLastRayFromLast.xy + uLastRayFromLast.zw).r;

    // Things at different depths slide past each other, and one motion vector cannot suit them all.
    vec2 parallax = (uLastFromRay[2].xy - there * uLastFromRay[2].w) * perW * (nearest - farthest);
    float weight = uMostWeight / (1.0 + 3.0 * min(length(parallax), 2.0));

    // History outside the range of the neighbouring rays is a ghost: it counts for less, and is clamped near this ray.
    vec4 old = texture(uHistory, there * uHistoryTexelSize);
    float plausible = 1.0 - clamp(greatest(max(low - old, old - high) / (3.0 * (high - low) + 0.04 * high + 0.002)), 0.0, 1.0);
    // Noise and aliasing cancel among neighbouring rays, but a history that lags behind a moving part differs one way.
    vec2 sums = sumOverQuad(vec2(dot(old - own, vec4(1)), dot(1.15 * high - low, vec4(1)) + 0.006));
    weight *= mix(1.0, uWeightWhenLagging, smoothstep(0.07, 0.22, abs(sums.x) / max(sums.y, 1e-3)));
    bool outside = any(lessThan(there, vec2(0))) || any(greaterThan(there, uHistorySize));
    bool disoccluded = remembered > 1.15 * nearest * perW;
    weight *= uRejects == 0 ? 1.0 : outside || disoccluded ? 0.0 : plausible * plausible;
    float clampRadius = uRejects != 0 ? 2.0 * greatest(max(high - own, own - low)) + 0.001 : 1e4;

    // The rounding makes the motion under a standing camera exactly zero.
    vec2 motion = there - gl_FragCoord.xy * uUnmovedFromRay.xy - uUnmovedFromRay.zw;
    motionAndWeight = vec4(floor(256.0 * clamp(motion, -1e4, 1e4) + 0.5) / 256.0, weight, clampRadius);
    // A thin part that all these rays missed may still be in the history, and needs a depth.
    inverseDepth = ownDepth > 0.0 ? ownDepth : nearest > 0.0 || uRejects != 0 ? nearest : remembered;
}
