// A canvas or a placard. It keeps its own colours, and is no source of bloom.
#include "engine/common/tone_map.glsl"
#include "engine/common/view_mode.glsl"
#include "panel.glsl"
#include "quad_edge.glsl"

uniform vec3 uNormal;
out vec4 fragment;

void main() {
    vec3 colour = filteredImage().rgb;
    Shading shading = Shading(vec3(0), vec3(0), uToneMapped != 0 ? colour : inverseToneMap(colour), uNormal, 1.0,
                              vec3(1), 1.0 / gl_FragCoord.w, 0.0);
    fragment = vec4(viewed(shading), 1.0) * edgeCoverage(vAcross);
}
