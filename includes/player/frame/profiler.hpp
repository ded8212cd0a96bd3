// Where a frame's time goes, by the GPU's own clock. The answers come a frame or two late, so nothing waits for them.
#pragma once

#include "gl/gpu_timer.hpp"

namespace player {

/// Milliseconds by pass or work.
using Costs = std::map<std::string, double>;

class Profiler {
public:
    /// Times the laps from now until `stop`. Each lap flushes the driver, which slows the frame a little.
    void start() {
        running_ = true;
        timer_.mark();
    }
    /// Charges the time since the start or the last lap to `part`. Does nothing unless started.
    void lap(const std::string& part) {
        if (running_) timer_.mark([this, part = part](double seconds) { gathering_[part] += 1000 * seconds; });
    }
    void stop() {
        if (std::exchange(running_, false)) timer_.mark([this](double) { finished_ = std::exchange(gathering_, {}); });
    }

    /// The costs from a start to a stop, once the GPU has passed them. Each is given only once.
    std::optional<Costs> poll() {
        timer_.poll();
        return std::exchange(finished_, std::nullopt);
    }
    /// Waits until the GPU has passed the stop, and returns the costs.
    Costs wait() {
        timer_.wait();
        return poll().value_or(Costs());
    }

private:
    gl::GpuTimer timer_;
    bool running_ = false;
    Costs gathering_;
    std::optional<Costs> finished_;
};

}  // namespace player
