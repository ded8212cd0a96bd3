#include "player/frame/profiler.hpp"

namespace player {

void Profiler::start() {
    running_ = true;
    timer_.mark();
}

void Profiler::lap(const std::string& part) {
    if (running_) timer_.mark([this, part](double seconds) { gathering_[part] += 1000 * seconds; });
}

void Profiler::stop() {
    if (std::exchange(running_, false)) timer_.mark([this](double) { finished_ = std::exchange(gathering_, {}); });
}

std::optional<Costs> Profiler::poll() {
    timer_.poll();
    return std::exchange(finished_, std::nullopt);
}

Costs Profiler::wait() {
    timer_.wait();
    return poll().value_or(Costs());
}

}  // namespace player
