// A mesh in a spotlight's shadow map: opaque, at its depth in metres. What blends is cut out by ordered dithering,
// which the map's supersampling and its penumbras average.
#include "coverage.glsl"

uniform int uDithers;
out vec4 fragment;

void main() {
#ifdef HAS_ALPHA
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 ranks = ivec2(2 * ((at.x ^ at.y) & 1) + (at.y & 1), ((at.x ^ at.y) & 2) + (at.y >> 1 & 1));
    if (surfaceAlpha() < (uDithers != 0 ? (float(4 * ranks.x + ranks.y) + 0.5) / 16.0 : uAlphaRange.x)) discard;
#endif
    fragment = vec4(1.0, 1.0 / gl_FragCoord.w, 0.0, 1.0);
}
