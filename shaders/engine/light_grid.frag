// Marches light through a medium to each cell of its box: the spotlight's (as a square root), and the skylight's.
#include "density.glsl"
#include "grid.glsl"
#include "spot.glsl"

uniform vec3 uLight;
out vec4 fragment;

void main() {
    loadParameters(float(uZero));
    ivec3 cell = cellOfTexel(ivec2(gl_FragCoord.xy));
    vec3 p = ((vec3(cell) + 0.5) * (2.0 / float(GRID)) - 1.0) * uHalfSize;
    float phase = fract(0.5 + dot(vec3(cell), vec3(0.8191725, 0.6710436, 0.5497005)));

    vec3 toLight = normalize(uLight - p);
    float way = min(spanInBox(p, toLight, uHalfSize).y, distance(p, uLight));
    vec3 spotlight = exp(-0.5 * opticalDepth(p, toLight, way, uHalfSize.y / 10.0, phase));
    spotlight *= sqrt(lightPastOthers(inSpot((uWorldFromObject * vec4(p, 1.0)).xyz)));

    vec3 overhead = opticalDepth(p, vec3(0, 1, 0), min(uHalfSize.y - p.y, 0.5 * uHalfSize.y), uHalfSize.y / 6.0, phase);
    fragment = vec4(spotlight, 1.0 / (1.0 + 0.4 * dot(overhead, vec3(1.0 / 3.0))));
}
