// A world's distance field round a walker.
#include "engine/works/lattice.glsl"

void main() {
    detailSize = 0.01 / uMetresPerUnit;
    fragment = vec4(worldSdf(latticePoint()));
}
