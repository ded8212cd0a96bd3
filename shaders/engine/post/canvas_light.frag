// The light that a canvas gives off in the hall: what the tone map would turn into its colours.
#include "engine/common/tone_curve.glsl"

uniform sampler2D uSource;
out vec4 fragment;

void main() {
    fragment = vec4(inverseToneMap(texelFetch(uSource, ivec2(gl_FragCoord.xy), 0).rgb), 0.0);
}
