// A layer seen through a rectangular opening, whose quad gives the outline and the depth.
#include "engine/hall/quad_edge.glsl"
#include "layer.glsl"

in vec2 vAcross;

void main() {
    fragment = vec4(encodeLight(unpremultiplied(layerLight())), 1.0) * edgeCoverage(vAcross);
}
