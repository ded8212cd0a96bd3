#include "player/frame/scheduler.hpp"

namespace player {

void Scheduler::beginFrame(const Frame& frame, uint64_t worksVersion, bool loading) {
    const auto view = std::tuple(frame.camera, frame.size, frame.viewMode, worksVersion, frame.quality.detailedHall,
                                 frame.quality.floorReflection);
    steadyFrames_ = std::exchange(view_, view) != view ? 0 : std::min(steadyFrames_ + 1, kFramesToConverge);
    if (std::exchange(quality_, frame.quality) != frame.quality || viewChanged()) quietFrames_ = -1;
    clockRuns_ = std::exchange(time_, frame.time) != frame.time;
    parity_ = 1 - parity_;
    loading_ = loading;
    deepInDive_ = frame.camera.near < core::Camera().near / 4;  // Only a dive moves the near plane in.
    catchingUp_ = false;
    throttle_ = cacheRays() / std::max(asked_, cacheRays());
    asked_ = spent_ = 0;
}

/// The caches' budget in a frame. At `low` it is about a tenth of the frame.
float Scheduler::cacheRays() const { return 800 * quality_.cacheRefreshHz; }

/// A job that drifts earns its steps by its rate, and all earn less when they ask for more than the budget. Once a
/// frame has spent the budget, they keep a step that they have earned for later, so that they do not all fall on one
/// frame.
int Scheduler::plan(CacheJob& job, Stamp stamp, float prominence) {
    const CacheKind& kind = job.kind_;
    const bool edited = !job.stamp_ || job.stamp_->edits != stamp.edits;
    const bool changed = std::exchange(job.stamp_, stamp) != stamp;
    job.driftingFrames_ = changed ? kFramesToConverge : clockRuns_ ? std::max(job.driftingFrames_ - 1, 0) : 0;
    if (changed) job.left_ = kind.steps + (kind.steps - job.taken_) % kind.steps;
    if (edited) job.hurried_ = job.left_;
    if (!job.isStale()) return 0;

    int steps = 0;
    if (quality_.exact || (edited && kind.atOnce)) {
        steps = job.left_ = kind.steps;
    } else {
        if (deepInDive_ && !kind.showsInDive) prominence = 0;
        const float rate = std::min(kind.rate * quality_.cacheRefreshHz * prominence, kind.mostInAFrame);
        asked_ += rate * kind.rays;
        job.credit_ += rate * throttle_;
        if (spent_ < cacheRays() || job.credit_ >= 2) steps = std::min(static_cast<int>(job.credit_), job.left_);
        job.credit_ -= static_cast<float>(steps);
        if (job.isCatchingUp()) steps = std::min(std::max({steps, kind.steps / 6, 1}), job.left_);
    }
    job.left_ -= steps;
    job.hurried_ = std::clamp(job.hurried_ - steps, 0, job.left_);
    job.taken_ = (job.taken_ + steps) % kind.steps;
    spent_ += kind.rays * static_cast<float>(steps);
    catchingUp_ = catchingUp_ || job.isCatchingUp();
    return steps;
}

void Scheduler::noteChange(HistoryValidity change, const std::vector<size_t>& shown) {
    const bool same = std::exchange(shown_, shown) == shown && change == HistoryValidity::Valid;
    quietFrames_ = same ? std::min(quietFrames_ + 1, kFramesToConverge) : 0;
}

}  // namespace player
