#include "player/post/post_pass.hpp"

#include "player/works/canvas/canvas_clock.hpp"

namespace player {

const gl::Target* PostPass::draw(const Frame& frame, const gl::Target& picture, std::vector<std::string>& errors) {
    if (!frame.post) {
        effect_.reset();
        return nullptr;
    }
    Effect& effect = effect_ && effect_->show == frame.post ? *effect_ : effect_.emplace(frame.post);
    if (effect.stopped) return nullptr;
    effect.output.resize(picture.size());
    effect.input.resize(picture.size());
    gl::draw({effect.input, engineProgram("common/screen.vert", "post/opaque_copy.frag")},
             gl::Uniforms{{"uSource", picture[0]}});

    effect.work.follow({.time = frame.time,
                        .quality = frame.quality,

                        .tunings = {effect.work.exhibit().tuning},
                        .sound = frame.heard()});
    effect.passes.input = &effect.input[0];
    const double time = effect.work.state().time;
    try {
        // A history takes one step for each picture, and starts as if the first had stood for half a second.
        if (effect.passes.hasHistory() && effect.passes.resizeBuffers(picture.size(), frame.aspect())) effect.steps = 0;
        if (!effect.passes.hasHistory()) effect.passes.turnTo(time, stepAt(time));
        for (int left = effect.steps == 0 ? 30 : 1; left > 0 && effect.passes.hasHistory(); --left) {
            effect.passes.turnTo(time, effect.steps++);
            effect.passes.playBuffers();
        }
        effect.passes.paint(effect.output);
        if (effect.work.hasCutLoops()) throw core::Error({effect.work.exhibit().file}, kLoopsCutShort);
    } catch (const core::Error& fault) {
        errors.emplace_back(fault.what());
        effect.stopped = true;
    }
    return effect.stopped ? nullptr : &effect.output;
}

}  // namespace player
