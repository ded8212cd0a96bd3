#include "render/edge_pass.hpp"

#include "gl/state.hpp"

namespace render {

void EdgePass::draw(const Shot& shot, const scene::Box& box, const gl::Shapes& shapes) const {
    shot.buffer.drawn.bind();
    gl::apply({.depth = gl::Depth::TestAndWrite});
    program_.use().set("uClipFromObject", shot.clipFromWorld * box.worldFromObject()).set("uHalfSize", box.halfSize);
    shapes.edges();
}

}  // namespace render
