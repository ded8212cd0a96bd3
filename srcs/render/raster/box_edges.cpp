#include "render/raster/box_edges.hpp"

namespace render {

void drawBoxEdges(const scene::Box& box, const SceneTarget& scene) {
    const gl::Program& program = gl::engineProgram("raster/box_edges.vert", "raster/box_edges.frag");
    gl::draw({scene.target, program, {.depth = gl::Depth::TestAndWrite}, gl::kBoxEdges}, scene,
             BoxUniforms::of(box, scene.view));
}

}  // namespace render
