// A work's history in a moving picture. It covers only the work's rectangle, and holds linear light. Each frame's rays
// are fewer than its pixels and differently jittered; they are blended into the earlier ones, reprojected to where
// the camera now sees them.
#pragma once

#include "player/frame/ray_budget.hpp"
#include "player/temporal/composite.hpp"

namespace player {

class TemporalUpscaler {
public:
    /// Fills the scratch rays for that view.
    using March = std::function<void(const View& rays)>;

    /// How the work differs from the last frame.
    void note(HistoryValidity change) { change_ = std::max(change_, change); }

    /// `view` has the picture's own pixels. Once the history has converged, and `rests`, nothing is marched.
    LayerImage draw(const View& view, const ScreenRect& rect, const RayBudget::Share& share, bool rests,
                    LayerScratch& scratch, const March& march);

    /// The last layer again, shifted to where the view now has the box, unless that would show a fault.
    std::optional<LayerImage> reuse(const View& view, const core::Box& box) const;

private:
    struct History {
        /// Light and coverage, and the weight of the rays gathered in them.
        gl::Target texels{{{gl::Format::Rgba16F}, {gl::Format::R32F}}};
        /// For each ray: its motion vector, the history's weight and the clamp radius; and then its inverse depth.
        gl::Target motionAndWeight{{{gl::Format::Rgba16F}, {gl::Format::R32F}}};
        View texelView{};
        View rayView{};
        bool weighed = false;  ///< its texels have weights of their own
    };
    /// How much of the history a frame keeps.
    struct HistoryBlend {
        float mostWeight;
        bool rejects;
        float weightWhenLagging = 1;  ///< the share of that weight which is left where the work moves fast
    };

    HistoryBlend blendFor(HistoryValidity change, bool moved, bool minor) const;
    LayerImage layer() const;
    void reproject(const HistoryBlend& blend, const LayerScratch& scratch) const;
    void upscale(bool weighs, const LayerScratch& scratch);

    History now_;
    History last_;
    ScreenRect rect_;
    HistoryValidity change_ = HistoryValidity::Valid;
    bool valid_ = false;
    bool wasMoving_ = false;
    int quietFrames_ = 0;     // since any change
    int driftingFrames_ = 0;  // still to come, in which a slight change is let in
    int frames_ = 0;

    float pixelsPerRay_ = 0;
    float meanWeight_ = 0;  // that a texel of the history has gathered
};

}  // namespace player
