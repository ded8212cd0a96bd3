#include "player/hall/box_edges.hpp"

#include "player/provider.hpp"
#include "player/works/proxy_box.hpp"

namespace player {

void drawBoxEdges(const core::Box& box, const SceneTarget& scene) {
    const gl::Program& program = engineProgram("hall/box_edges.vert", "hall/box_edges.frag");
    gl::draw({scene.target, program, {.depth = gl::Depth::TestAndWrite}, gl::kBoxEdges}, scene,
             BoxUniforms::of(box, scene.view));
}

}  // namespace player
