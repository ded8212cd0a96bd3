// Where a kept picture must be drawn again, because a spotlight, its lamp or a glow has changed, come or gone.
#pragma once

#include "gl/rect.hpp"
#include "render/lighting/light_list.hpp"

namespace render {

class LightChanges {
public:
    /// The part of the picture that each falls on.
    struct Rects {
        std::function<gl::Rect(const Light&)> ofLight;
        std::function<gl::Rect(const Glow&)> ofGlow;
        std::function<gl::Rect(const Light&)> ofLamp = [](const Light&) { return gl::Rect(); };
    };

    /// One rectangle, which may be empty, for each change since the last call. `rectsHold` says that the picture has
    /// not moved meanwhile.
    std::vector<gl::Rect> update(const LightList& list, const Rects& rects, bool rectsHold = true);
    /// As of the last update.
    const gl::Rect& rectOf(const Light& light) const { return known_.at({light.work, Source::Spotlight}).rect; }

private:
    enum class Source { Spotlight, Lamp, Glow };
    struct Known {
        Light::Stamp stamp;
        gl::Rect rect;
    };

    std::map<std::pair<scene::WorkId, Source>, Known> known_;
};

}  // namespace render
