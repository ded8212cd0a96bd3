// Owns a frame's time. The works' rays have one budget and the caches another, both in counted work, so a fixed quality
// does the same on every machine. It also knows how long the visitor has stood.
#pragma once

#include "player/frame/cache_job.hpp"
#include "player/frame/frame.hpp"

namespace player {

class Scheduler {
public:
    /// `worksVersion` changes with any work's status. `loading`: a work in view is still being compiled.
    void beginFrame(const Frame& frame, uint64_t worksVersion, bool loading);
    /// How many of the job's steps this frame takes. `prominence` runs from 0 to 1, by how plainly a lag would show.
    int plan(CacheJob& job, Stamp stamp, float prominence = 1);
    /// Call it once a frame, when the caches have said what they changed.
    void noteChange(HistoryValidity change, const std::vector<size_t>& shown);

    int parity() const { return parity_; }  ///< of the frame's number
    bool isExact() const { return quality_.exact; }
    bool loading() const { return loading_; }
    bool viewChanged() const { return steadyFrames_ == 0; }
    bool standing() const { return steadyFrames_ >= kFramesToStand; }
    bool hasStoodLong() const { return steadyFrames_ == kFramesToConverge; }
    /// The works take more rays now, and the frame rate no longer matters.
    bool settling() const { return quietFrames_ > kFramesToStand; }
    /// More frames would add nothing.
    bool converged() const { return quality_.rests && quietFrames_ == kFramesToConverge && !catchingUp_; }

private:
    float cacheRays() const;

    std::optional<std::tuple<core::Camera, glm::ivec2, ViewMode, uint64_t, bool, bool>> view_;
    Quality quality_;
    std::vector<size_t> shown_;
    bool loading_ = false;
    bool deepInDive_ = false;
    int parity_ = 0;
    double time_ = 0;
    bool clockRuns_ = false;
    bool catchingUp_ = false;
    int steadyFrames_ = 0;  // in which the view has not changed
    int quietFrames_ = 0;   // in which nothing has
    float asked_ = 0;       // the rays that this frame's drifting jobs have asked for
    float spent_ = 0;
    float throttle_ = 1;  // the share of what the last frame's jobs asked for that the budget allows
};

}  // namespace player
