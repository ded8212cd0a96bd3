#include "render/solid_pass.hpp"

#include "gl/state.hpp"
#include "render/proxy_box.hpp"

namespace render {

void drawSolid(const Shot& shot, Work& solid, const gl::Shapes& shapes) {
    const scene::Box& box = solid.exhibit().box;

    shot.buffer.headStart.bind();
    gl::apply({});
    describeRays(solid.use("screen.vert", "cones.frag").set("uBlock", SceneBuffer::kBlock), shot, box);
    shapes.screen();

    const gl::Program& program = solid.use("box.vert", "solid.frag");
    program.set("uBlock", SceneBuffer::kBlock).set("uHeadStart", shot.buffer.headStart[0]);
    drawProxyBox(program, shot, box, shapes);
}

}  // namespace render
