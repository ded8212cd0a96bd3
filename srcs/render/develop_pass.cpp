#include "render/develop_pass.hpp"

#include "gl/state.hpp"

namespace render {

const gl::Target& DevelopPass::draw(const Shot& shot, const gl::Shapes& shapes) {
    picture_.resize(shot.buffer.drawn.size());
    picture_.bind();
    gl::apply({});
    shot.describeTo(program_.use().set("uScene", shot.buffer.drawn[0]));
    shapes.screen();
    return picture_;
}

}  // namespace render
