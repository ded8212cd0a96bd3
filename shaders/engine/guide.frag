// For each ray of a shot: where its pixels were in the last frame, and the most weight that their history may have.
#include "change.glsl"
#include "motion.glsl"
#include "shot.glsl"

uniform sampler2D uPicture, uDepth, uLastMemory, uHistory;
uniform mat4 uLastClipFromClip;
uniform vec2 uJitter, uFrameSize;
uniform bool uValid;      // there is a last frame
uniform bool uDisturbed;  // the camera, a light or a parameter has changed
uniform bool uSettling;   // and now has stopped changing

layout(location = 0) out vec4 motion;
layout(location = 1) out vec2 memory;  // 1 / metres deep, and unrest

// As shares of the greatest weight that history can hold.
const float TRUST_MOVING = 0.15, TRUST_SETTLING = 0.05, TRUST_ANIMATED = 0.08;

const float SLIDE = 3.0, RANGE = 1.2, HIDDEN = 1.1;
vec4 lastClipAt(vec2 here, float depth) { return uLastClipFromClip * vec4(here, 2.0 * depth - 1.0, 1.0); }

void main() {
    vec2 uv = 0.5 * gl_FragCoord.xy * uClipFromPixel;
    vec4 own = texture(uPicture, uv), low = own, high = own;
    float depth = texture(uDepth, uv).r, nearest = depth, furthest = depth;
    for (int i = 0; i < 4; ++i) {
        vec2 beside = uv + uClipFromPixel * (i < 2 ? vec2(float(i) - 0.5, 0) : vec2(0, float(i) - 2.5));
        vec4 neighbour = texture(uPicture, beside);
        low = min(low, neighbour);
        high = max(high, neighbour);
        float neighbourDepth = texture(uDepth, beside).r;
        nearest = min(nearest, neighbourDepth);
        furthest = max(furthest, neighbourDepth);
    }

    // An outline moves with the nearer of the two things that it parts.
    vec2 here = (gl_FragCoord.xy - uJitter) * uClipFromPixel - 1.0;
    vec4 lastClip = lastClipAt(here, 1.0 - nearest > 1.3 * (1.0 - depth) ? nearest : depth);
    vec2 there = uDisturbed ? lastClip.xy / max(lastClip.w, 1e-6) : here;
    vec2 pixels = (there - here) * 0.5 * uFrameSize;
    vec2 before = texture(uLastMemory, 0.5 * there + 0.5).xy;
    // Unrest lingers, so that what an animated work has just uncovered is not taken for still.
    float unrest = isAtLeast(high.a, CHANGE_GRADUAL) ? 1.0 : max(before.y - 0.25, 0.0);
    float trust = unrest > 0.0 ? TRUST_ANIMATED : uDisturbed ? TRUST_MOVING : uSettling ? TRUST_SETTLING : 1.0;

    // Things at different depths slide past each other, and one motion cannot suit them all.
    vec4 nearClip = lastClipAt(here, nearest), farClip = lastClipAt(here, furthest);
    float slide = length((nearClip.xy / nearClip.w - farClip.xy / farClip.w) * 0.5 * uFrameSize);
    trust /= 1.0 + SLIDE * min(slide, 2.0);

    // History that lies outside the colours now around it is a ghost.
    vec3 old = texture(uHistory, 0.5 * there + 0.5).rgb;
    vec3 outside = max(low.rgb - old, old - high.rgb) / (RANGE * (high.rgb - low.rgb) + 0.02);
    float ghost = clamp(max(outside.r, max(outside.g, outside.b)), 0.0, 1.0);
    trust *= uDisturbed || unrest > 0.0 ? (1.0 - ghost) * (1.0 - ghost) : 1.0;

    bool lost = max(abs(there.x), abs(there.y)) > 1.0 || max(abs(pixels.x), abs(pixels.y)) > FASTEST_MOTION;
    bool wasHidden = before.x * lastClip.w > HIDDEN * (1.0 - nearest) / uNear + 0.01;
    if (!uValid || (uDisturbed && (lost || wasHidden)) || isAtLeast(high.a, CHANGE_SUDDEN)) trust = 0.0;

    motion = packMotion(pixels, trust);
    memory = vec2((1.0 - depth) / uNear, unrest);
}
