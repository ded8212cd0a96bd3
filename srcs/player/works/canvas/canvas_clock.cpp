#include "player/works/canvas/canvas_clock.hpp"

#include <limits>

namespace player {

int64_t stepAt(double time) { return static_cast<int64_t>(std::floor(time * kStepsPerSecond + 1e-4)); }

CanvasClock::Steps CanvasClock::reach(double time) {
    lag_ = 0;
    lastTime_ = time;
    return playTowards(stepAt(time), std::numeric_limits<int64_t>::max());
}

CanvasClock::Steps CanvasClock::chase(double time, int64_t most) {
    constexpr int64_t kMostWhileRunning = 4;
    constexpr int64_t kMostWhileStanding = 16;
    if (time < lastTime_) lag_ = 0;
    const bool running = lastTime_ && time > *lastTime_;
    lastTime_ = time;
    if (running) lag_ = std::max(lag_, stepAt(time) - played_ - std::min(most, kMostWhileRunning));
    return playTowards(stepAt(time) - lag_, std::min(most, kMostWhileStanding));
}

CanvasClock::Steps CanvasClock::playTowards(int64_t step, int64_t most) {
    const int64_t restart = period_ > 0 ? step - step % period_ : 0;
    const int64_t first = played_ < restart || played_ > step ? restart : played_ + 1;
    played_ = first - 1 + std::min(step + 1 - first, most);
    return {first - restart, played_ + 1 - restart};
}

}  // namespace player
