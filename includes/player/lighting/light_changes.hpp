// Where a kept picture must be drawn again, because a spotlight, its lamp or an emissive light has changed.
#pragma once

#include "gl/rect.hpp"
#include "player/lighting/light_list.hpp"

namespace player {

class LightChanges {
public:
    /// The part of the picture that each falls on.
    struct Rects {
        std::function<gl::Rect(const Light&, const core::SpotFrustum& part)> ofLight;
        std::function<gl::Rect(const EmissiveLight&)> ofEmissiveLight;
        std::function<gl::Rect(const Light&)> ofLamp = [](const Light&) { return gl::Rect(); };
    };

    /// Returns rectangles that cover the changes since the last call. `rectsHold`: the view has not moved.
    std::vector<gl::Rect> update(const LightList& list, const Rects& rects, bool rectsHold = true);
    /// The light's rectangle, as of the last update.
    const gl::Rect& rectOf(const Light& light) const { return known_.at({light.work, Source::Spotlight}).rect; }

    /// Whether the last update met a lamp that has moved, come or gone.
    bool lampsMoved() const { return lampsMoved_; }

private:
    enum class Source { Spotlight, NeighbourShadows, Lamp, EmissiveLight };
    struct Known {
        Light::State state;
        gl::Rect rect;
    };

    std::map<std::pair<show::WorkId, Source>, Known> known_;
    bool lampsMoved_ = false;
};

}  // namespace player
