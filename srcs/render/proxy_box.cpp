#include "render/proxy_box.hpp"

#include "gl/state.hpp"

namespace render {

void describeRays(const gl::Program& program, const Shot& shot, const scene::Box& box) {
    shot.describeTo(program);
    program.set("uObjectFromView", glm::inverse(box.worldFromObject()) * shot.worldFromView)
        .set("uClipFromObject", shot.clipFromWorld * box.worldFromObject());
}

/// One ray a pixel: the box's front faces from outside, its back faces once the near plane can reach it.
void drawProxyBox(const gl::Program& program, const Shot& shot, const scene::Box& box, const gl::Shapes& shapes) {
    const scene::Camera& camera = shot.frame.camera;
    const bool inside = box.distanceTo(camera.eye) <= 1.1F * camera.nearReach(shot.frame.aspect());
    shot.buffer.drawn.bind();
    gl::apply({.depth = gl::Depth::TestAndWrite, .cull = inside ? gl::Cull::Front : gl::Cull::Back});
    describeRays(program, shot, box);
    shapes.box();
}

}  // namespace render
