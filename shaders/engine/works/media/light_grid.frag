// Marches light through a medium to each cell of its box: the spotlight's (as a square root), and the skylight's.
#include "density.glsl"
#include "engine/lighting/lights.glsl"
#include "grid.glsl"

uniform vec3 uLight;
out vec4 fragment;

void main() {
    ivec3 cell = cellOfTexel(ivec2(gl_FragCoord.xy));
    vec3 p = ((vec3(cell) + 0.5) * (2.0 / float(GRID)) - 1.0) * uHalfSize;
    // Starting a little way off keeps the cells just inside a dense thing from darkening its lit side.
    float lift = 1.2 * uHalfSize.y / float(GRID);

    vec3 toLight = normalize(uLight - p + vec3(0, 1e-9, 0));
    float way = min(spanInBox(p, toLight, uHalfSize).y, distance(p, uLight)) - lift;
    vec3 spotlight = exp(-0.5 * opticalDepth(p + lift * toLight, toLight, way, lift, 1.14));
    spotlight *= sqrt(max(visibilityPastOthers(0, inSpotlight(0, pointInWorld(p))), 0.0));

    vec3 overhead = opticalDepth(p, vec3(0, 1, 0), min(uHalfSize.y - p.y, 15.0 * lift), 2.0 * lift, 1.5);
    fragment = vec4(spotlight, 1.0 / (1.0 + 0.4 * dot(overhead, vec3(1.0 / 3.0))));
}
