// For each ray of a shot: where its pixels were in the last frame, and the most weight that their history may have.
#include "change.glsl"
#include "shot.glsl"

uniform sampler2D uPicture, uDepth, uLastMemory, uHistory;
uniform mat4 uLastClipFromClip;
uniform vec2 uJitter, uFrameSize;
uniform float uLastNear;
uniform int uValid;      // there is a last frame
uniform int uDisturbed;  // the camera, a light or a parameter has changed
uniform int uSettling;   // and now has stopped changing

layout(location = 0) out vec4 motion;  // in pixels; then the most weight, and the leeway
layout(location = 1) out vec2 memory;  // nearness, and unrest

// In rays that have landed on a pixel's very middle.
const float TRUST_STILL = 8.0, TRUST_MOVING = 1.05, TRUST_SETTLING = 0.4, TRUST_ANIMATED = 0.9;
const float FASTEST_MOTION = 63.0;  // pixels, to which a half is still exact enough

// 1 - depth is near / metres. Its fourth root fits a byte well enough to tell one thing from another behind it.
float nearness(float nearOverMetres) { return sqrt(sqrt(nearOverMetres)); }

float greatest(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

vec4 pictureAt(int x, int y) {
    vec4 texel = texelFetch(uPicture, ivec2(x, y), 0);
    return vec4(texel.rgb, changeIn(texel.a));
}

void main() {
    bool disturbed = uDisturbed != 0;
    ivec2 ray = ivec2(gl_FragCoord.xy), last = textureSize(uPicture, 0) - 1;
    ivec2 before = max(ray - 1, 0), after = min(ray + 1, last);
    vec4 own = pictureAt(ray.x, ray.y);
    vec4 left = pictureAt(before.x, ray.y), right = pictureAt(after.x, ray.y);
    vec4 below = pictureAt(ray.x, before.y), above = pictureAt(ray.x, after.y);
    vec4 low = min(own, min(min(left, right), min(below, above)));
    vec4 high = max(own, max(max(left, right), max(below, above)));

    vec3 depths = vec3(texelFetch(uDepth, ray, 0).r, texelFetch(uDepth, before, 0).r, texelFetch(uDepth, after, 0).r);
    float nearest = min(depths.x, min(depths.y, depths.z)), furthest = max(depths.x, max(depths.y, depths.z));

    // An outline moves with the nearer of the two things that it parts.
    float depth = 1.0 - nearest > 1.3 * (1.0 - depths.x) ? nearest : depths.x;
    vec2 here = (gl_FragCoord.xy - uJitter) * uClipFromPixel - 1.0;
    vec4 lastClip = uLastClipFromClip * vec4(here, 2.0 * depth - 1.0, 1.0);
    float perW = 1.0 / max(lastClip.w, 1e-6);
    vec2 there = disturbed ? lastClip.xy * perW : here;
    vec2 pixels = (there - here) * 0.5 * uFrameSize;
    vec2 remembered = texture(uLastMemory, 0.5 * there + 0.5).xy;
    // Unrest lingers, so that what an animated work has just uncovered is not taken for still.
    float unrest = isAtLeast(high.a, CHANGE_GRADUAL) ? 1.0 : max(remembered.y - 0.25, 0.0);
    float trust = unrest > 0.0 ? TRUST_ANIMATED : disturbed ? TRUST_MOVING : uSettling != 0 ? TRUST_SETTLING : TRUST_STILL;

    // Things at different depths slide past each other, and one motion cannot suit them all.
    vec2 pixelsPerDepth = (uLastClipFromClip[2].xy - there * uLastClipFromClip[2].w) * perW * uFrameSize;
    trust /= 1.0 + 3.0 * min(length(pixelsPerDepth) * (furthest - nearest), 2.0);

    // History that lies outside the colours now around it is a ghost: it counts for less, and is held near this ray.
    bool doubtful = disturbed || unrest > 0.0;
    vec3 old = texture(uHistory, 0.5 * there + 0.5).rgb;
    float real = 1.0 - clamp(greatest(max(low.rgb - old, old - high.rgb) / (2.0 * (high - low).rgb + 0.02)), 0.0, 1.0);
    trust *= doubtful ? real * real : 1.0;
    float leeway = doubtful ? min(1.5 * greatest(max(high - own, own - low).rgb) + 0.004, 1.0) : 1.0;

    bool lost = max(abs(there.x), abs(there.y)) > 1.0 || max(abs(pixels.x), abs(pixels.y)) > FASTEST_MOTION;
    bool wasHidden = remembered.x > nearness(1.1 * (1.0 - nearest) * perW * uLastNear / uNear) + 0.004;
    if (uValid == 0 || (disturbed && (lost || wasHidden)) || isAtLeast(high.a, CHANGE_SUDDEN)) trust = 0.0;

    motion = vec4(clamp(pixels, -FASTEST_MOTION, FASTEST_MOTION), trust, leeway);
    memory = vec2(nearness(1.0 - depths.x), unrest);
}
