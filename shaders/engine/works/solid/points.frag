// A work's colour and its distance field at a list of points, one in each texel. studio::PointSampler reads them.
#include "engine/works/sdf_surface.glsl"

uniform sampler2D uPoints;
uniform float uDetail;
uniform int uColours;
out vec4 fragment;

void main() {
    vec3 p = texelFetch(uPoints, ivec2(gl_FragCoord.xy), 0).xyz;
    detailSize = uDetail;
    fragment = vec4(field(p));

    // A loop of no rounds costs nothing, where a CPU would run both sides of a branch.
    for (int i = uZero; i < uColours; ++i) {
        Material surface = material(p);
        fragment.rgb = clamp(surface.colour + surface.emission, 0.0, 1.0);
    }
}
