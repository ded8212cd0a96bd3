// A canvas shader over the finished picture, which it reads as its channel 0.
#pragma once

#include "player/works/canvas/canvas_passes.hpp"

namespace player {

class PostPass {
public:
    /// The picture with the frame's effect; null if there is none, or it is stopped. A stop adds its error once.
    const gl::Target* draw(const Frame& frame, const gl::Target& picture, std::vector<std::string>& errors);
    bool animated() const {
        return effect_ && !effect_->stopped && (effect_->passes.animated() || effect_->passes.hasHistory());
    }

private:
    struct Effect {
        std::shared_ptr<const show::Show> show;
        Work work{*show, 0};
        CanvasPasses passes{work};
        gl::Target input{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
        gl::Target output{{{gl::Format::Rgba8}}};
        int64_t steps = 0;  // that its buffers have played
        bool stopped = false;

        explicit Effect(std::shared_ptr<const show::Show> of) : show(std::move(of)) {}
    };

    std::optional<Effect> effect_;
};

}  // namespace player
