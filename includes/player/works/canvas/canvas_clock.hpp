// The clock of a canvas with buffers. It moves in steps of 1/60 s, each of which must be played.
#pragma once

#include "core/prelude.hpp"

namespace player {

constexpr double kStepsPerSecond = 60;

int64_t stepAt(double time);

class CanvasClock {
public:
    /// The steps from `first` up to `end`, counted from the last restart. The buffers are cleared before step 0.
    struct Steps {
        int64_t first = 0;
        int64_t end = 0;
    };

    /// The clock restarts after `period` seconds, or never if that is 0.
    explicit CanvasClock(double period) : period_(stepAt(period)) {}

    /// All the steps that are needed to show exactly that time.
    Steps reach(double time);
    /// A few steps at most. While the time runs on, the clock falls behind by the rest; while it stands, it catches up.
    Steps chase(double time, int64_t most = 16);

private:
    Steps playTowards(int64_t step, int64_t most);

    int64_t period_;
    int64_t played_ = -1;
    int64_t lag_ = 0;
    std::optional<double> lastTime_;
};

}  // namespace player
