#include "render/average_pass.hpp"

#include "gl/state.hpp"

namespace render {

const gl::Target& AveragePass::add(const Shot& shot, const gl::Target& picture, const gl::Shapes& shapes) {
    sum_.resize(picture.size());
    if (shot.number == 0) sum_.clear();
    sum_.bind();
    gl::apply({.blend = gl::Blend::Add});
    program_.use().set("uPicture", picture[0]).set("uShare", 1 / static_cast<float>(shot.frame.samples));
    shapes.screen();
    return sum_;
}

}  // namespace render
