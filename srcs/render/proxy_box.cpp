#include "render/proxy_box.hpp"

namespace render {

/// One ray a pixel: the box's front faces from outside, its back faces once the near plane can reach it.
void drawProxyBox(const gl::Program& program, const Shot& shot, const scene::Box& box, const gl::Shapes& shapes) {
    const bool inside = box.distanceTo(shot.camera.eye) <= 1.1F * shot.camera.nearReach(shot.frame.aspect());
    // The depth is clamped from outside too, or llvmpipe would compile the work again as a visitor stepped in.
    gl::apply({.depth = gl::Depth::Write, .cull = inside ? gl::Cull::Front : gl::Cull::Back, .clampDepth = true});
    shot.describeTo(program.set("uDepthSoFar", shot.buffer.depthSoFar[0]), box);
    shapes.box();
}

}  // namespace render
