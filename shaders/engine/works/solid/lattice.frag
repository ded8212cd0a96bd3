// A solid's distance field round a walker, without the holes that are too small for one.
#include "engine/works/field.glsl"
#include "engine/works/lattice.glsl"

void main() {
    detailSize = 0.1 / uMetresPerUnit;
    fragment = vec4(fieldAnywhere(latticePoint()));
}
