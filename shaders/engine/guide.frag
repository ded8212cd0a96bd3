// For each ray of a shot: where its pixels were in the last frame, how far their history can be trusted, and the
// range of colours that it must lie in.
#include "change.glsl"
#include "shot.glsl"

uniform sampler2D uPicture, uDepth, uLastMotion;
uniform mat4 uLastClipFromClip;
uniform vec2 uJitter, uFrameSize;
uniform bool uValid;      // there is a last frame
uniform bool uDisturbed;  // the camera, a light or a parameter has changed
uniform bool uSettling;   // and now has stopped changing

layout(location = 0) out vec4 motion;  // pixels back to the last frame; 1 / metres deep; unrest
layout(location = 1) out vec4 lowest;  // alpha: the most weight that history may have
layout(location = 2) out vec4 highest;

// As shares of the greatest weight that history can hold.
const float TRUST_MOVING = 0.3, TRUST_SETTLING = 0.08, TRUST_ANIMATED = 0.08;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy), last = textureSize(uPicture, 0) - 1;
    vec4 low = vec4(1), high = vec4(0);
    for (int i = 0; i < 9; ++i) {
        vec4 neighbour = texelFetch(uPicture, clamp(cell + ivec2(i % 3, i / 3) - 1, ivec2(0), last), 0);
        low = min(low, neighbour);
        high = max(high, neighbour);
    }

    // An outline moves with the nearer of the two things that it parts.
    float ownDepth = texelFetch(uDepth, cell, 0).r, nearest = ownDepth;
    for (int i = 0; i < 4; ++i) {
        nearest = min(nearest, texelFetch(uDepth, clamp(cell + ivec2(i & 1, i >> 1) * 2 - 1, ivec2(0), last), 0).r);
    }
    float depth = 1.0 - nearest > 1.3 * (1.0 - ownDepth) ? nearest : ownDepth;

    vec2 here = (gl_FragCoord.xy - uJitter) * uClipFromPixel - 1.0;
    vec4 lastClip = uLastClipFromClip * vec4(here, 2.0 * depth - 1.0, 1.0);
    vec2 there = uDisturbed ? lastClip.xy / max(lastClip.w, 1e-6) : here;
    vec4 before = texelFetch(uLastMotion, clamp(ivec2((there + 1.0) / uClipFromPixel), ivec2(0), last), 0);

    bool offScreen = uDisturbed && max(abs(there.x), abs(there.y)) > 1.0;
    bool wasHidden = uDisturbed && before.z * lastClip.w > 1.3 * (1.0 - nearest) / uNear + 0.01;
    // Unrest lingers, so that what an animated work has just uncovered is not taken for still.
    float unrest = isAtLeast(high.a, CHANGE_GRADUAL) ? 1.0 : max(before.w - 0.25, 0.0);

    float trust = unrest > 0.0 ? TRUST_ANIMATED : uDisturbed ? TRUST_MOVING : uSettling ? TRUST_SETTLING : 1.0;
    if (!uValid || offScreen || wasHidden || isAtLeast(high.a, CHANGE_SUDDEN)) trust = 0.0;
    bool doubtful = uDisturbed || unrest > 0.0;

    motion = vec4(clamp(there - here, -2.0, 2.0) * 0.5 * uFrameSize, (1.0 - ownDepth) / uNear, unrest);
    lowest = vec4(doubtful ? low.rgb : vec3(0), trust);
    highest = doubtful ? high : vec4(1);
}
