#include "render/solid_pass.hpp"

#include "render/proxy_box.hpp"

namespace render {

void drawSolid(const Shot& shot, Work& solid, const Shadows& shadows, const gl::Shapes& shapes) {
    constexpr int kBlock = SceneBuffer::kBlock;
    const scene::Box& box = solid.exhibit().box;
    const gl::Region region = shot.regionOf(box);
    shot.buffer.drawn.copyDepthTo(shot.buffer.depthSoFar);

    shot.buffer.headStart.bind();
    gl::apply({.scissor = gl::Region{region.low / kBlock, region.high / kBlock + 1}});
    shot.describeTo(
        solid.use("screen.vert", "cones.frag").set("uBlock", kBlock).set("uDepthSoFar", shot.buffer.depthSoFar[0]),
        box);
    shapes.screen();

    const gl::Program& program = solid.use("box.vert", "solid.frag");
    program.set("uBlock", kBlock)
        .set("uHeadStart", shot.buffer.headStart[0])
        .set("uOwner", solid.mark())
        .set("uClearance", solid.clearance / box.scale);
    shadows.describeTo(program);
    (solid.solo() ? shot.buffer.drawn : shot.buffer.surfaces).bind();
    drawProxyBox(program, shot, box, shapes);
}

}  // namespace render
