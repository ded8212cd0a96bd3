#include "render/post_pass.hpp"

#include "gl/state.hpp"
#include "render/canvas_clock.hpp"

namespace render {

const gl::Target& PostPass::draw(const Frame& frame, const gl::Target& picture, const gl::Shapes& shapes) {
    Effect& effect = effect_ && effect_->gallery == frame.post ? *effect_ : effect_.emplace(frame.post, shapes);
    effect.output.resize(picture.size());
    effect.input.resize(picture.size());
    effect.input.bind();
    gl::apply({});
    effect.copy.use().set("uPicture", picture[0]).set("uShare", 1.F);  // which also makes it opaque
    shapes.screen();

    effect.work.follow({.time = frame.time, .tunings = {effect.work.exhibit().tuning}, .sound = frame.sound});
    effect.passes.input = &effect.input[0];
    effect.passes.turnTo(effect.work.state().time, stepAt(effect.work.state().time));
    effect.passes.paint(effect.output);
    return effect.output;
}

}  // namespace render
