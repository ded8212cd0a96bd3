#include "player/frame/dynamic_resolution.hpp"

namespace player {
namespace {

constexpr int kLowestRung = 13;
constexpr float kRung = 1.195F;  // in pixels for each ray, and so 1.4 in their cost
constexpr int kMediumRung = 5;
constexpr int kLowRung = 7;

/// Sharpness is given up for 60 frames a second down to `medium`, and for 30 down to `low`. Beyond that, fewer rays
/// save little and blur much, so the rate gives way too, from 20.
double budgetAt(int rung) {
    return rung < kMediumRung ? 0.015 : rung < kLowRung ? 1 / 30.0 : std::pow(1.15, rung - kLowRung) / 20;
}

}  // namespace

DynamicResolution::DynamicResolution(std::optional<Quality> fixed, bool software)
    : fixed_(fixed), software_(software), rung_(software ? kLowRung : 0) {}

Quality DynamicResolution::quality() const {
    if (fixed_) return *fixed_;
    const float pixelsPerRay = std::pow(kRung, static_cast<float>(rung_));
    return {.pixelsPerRay = pixelsPerRay,
            .rests = true,
            .canvasSeconds = 0.6 * budgetAt(rung_),
            .cacheRefreshHz = 140 / (pixelsPerRay * pixelsPerRay),
            .detailedHall = !software_ && rung_ < kMediumRung,
            .floorReflection = rung_ <= kMediumRung};
}

/// The quality steps down after a few slow frames in a row, and up only after a long run of frames that would still be
/// quick enough one rung higher. So neither a stall nor a cost near the budget makes it pump.
void DynamicResolution::note(double seconds, bool standing, bool sharp) {
    constexpr int kFewFrames = 4;
    constexpr size_t kLongRun = 45;
    if (sharp) seconds /= 2;
    // A standing frame does not draw the hall. So it can show that the works are too slow, but not that there is time
    // to spare. It also has more rays, which take about half of its time, and must not blur the next steps.
    constexpr double kStandingCost = 1.55;
    if (standing && seconds < budgetAt(rung_)) return;
    times_.push_back(standing ? seconds / kStandingCost : seconds);
    if (times_.size() > kLongRun) times_.pop_front();
    if (fixed_ || times_.size() < kFewFrames) return;

    const double excess = *std::min_element(times_.end() - kFewFrames, times_.end()) / budgetAt(rung_);
    const auto tooSlowAbove = [&](double time) { return time * kRung * kRung > 0.9 * budgetAt(rung_ - 1); };
    const int before = rung_;
    if (excess > 1.1) {
        rung_ = std::min(rung_ + (excess > 3 ? 3 : 1), kLowestRung);
    } else if (rung_ > 0 && times_.size() == kLongRun && std::ranges::count_if(times_, tooSlowAbove) <= 2) {
        --rung_;
    }
    if (rung_ != before) times_.clear();
}

}  // namespace player
