// How long a moving picture has stood unchanged.
#pragma once

#include "player/temporal/temporal_upscaler.hpp"

namespace player {

class ConvergenceTracker {
public:
    /// Call `noteView` and then `noteChange` once a frame. `worksVersion` changes with any work's status.
    void noteView(const Frame& frame, uint64_t worksVersion) {
        const auto view = std::tuple(frame.camera, frame.size, frame.viewMode, frame.enteredWindow, worksVersion);
        viewChanged_ = std::exchange(view_, view) != view || frame.isStill();
        if (frame.isStill()) view_.reset();
        standingFrames_ = viewChanged_ ? 0 : std::min(standingFrames_ + 1, kFramesToStand);
        if (std::exchange(quality_, frame.quality) != frame.quality || viewChanged_) quietFrames_ = -1;
    }
    void noteChange(HistoryValidity change, const std::vector<size_t>& shown) {
        const bool same = std::exchange(shown_, shown) == shown && change == HistoryValidity::Valid;
        quietFrames_ = same ? std::min(quietFrames_ + 1, kFramesToConverge) : 0;
    }

    bool viewChanged() const { return viewChanged_; }
    bool standing() const { return standingFrames_ == kFramesToStand; }
    /// The works take more rays now, and the frame rate no longer matters.
    bool settling() const { return quietFrames_ >= 4; }
    /// More frames would add nothing.
    bool converged() const { return quietFrames_ == kFramesToConverge; }

private:
    static constexpr int kFramesToStand = 3;  // a mouse that pauses for a frame or two is still moving
    std::optional<std::tuple<core::Camera, glm::ivec2, ViewMode, std::optional<size_t>, uint64_t>> view_;
    Quality quality_;
    std::vector<size_t> shown_;
    bool viewChanged_ = true;
    int standingFrames_ = 0;
    int quietFrames_ = 0;
};

}  // namespace player
