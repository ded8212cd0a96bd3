// A canvas shader over the finished picture, which it reads as its channel 0.
#pragma once

#include "render/canvas_passes.hpp"

namespace render {

class PostPass {
public:
    /// The frame must have an effect.
    const gl::Target& draw(const Frame& frame, const gl::Target& picture, const gl::Shapes& shapes);
    void forget() { effect_.reset(); }
    bool animated() const { return effect_ && effect_->work.animated(); }

private:
    struct Effect {
        std::shared_ptr<const scene::Gallery> gallery;
        Work work;
        CanvasPasses passes;
        gl::Program copy{"screen.vert", "average.frag"};
        gl::Target input{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
        gl::Target output{{{gl::Format::Rgba8}}};

        Effect(const std::shared_ptr<const scene::Gallery>& of, const gl::Shapes& shapes)
            : gallery(of), work(*of, 0), passes(work, shapes) {}
    };

    std::optional<Effect> effect_;
};

}  // namespace render
