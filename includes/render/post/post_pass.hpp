// A canvas shader over the finished picture, which it reads as its channel 0.
#pragma once

#include "render/canvas/canvas_passes.hpp"

namespace render {

class PostPass {
public:
    /// Null if the frame has no effect, or one that has been stopped. Its error is then added once.
    const gl::Target* draw(const Frame& frame, const gl::Target& picture, std::vector<std::string>& errors);
    bool animated() const {
        return effect_ && !effect_->stopped && (effect_->passes.animated() || effect_->passes.hasHistory());
    }

private:
    struct Effect {
        std::shared_ptr<const scene::Gallery> gallery;
        Work work{*gallery, 0};
        CanvasPasses passes{work};
        gl::Target input{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
        gl::Target output{{{gl::Format::Rgba8}}};
        int64_t steps = 0;  // that its buffers have played
        bool stopped = false;

        explicit Effect(std::shared_ptr<const scene::Gallery> of) : gallery(std::move(of)) {}
    };

    std::optional<Effect> effect_;
};

}  // namespace render
