#include "render/stopwatch.hpp"

#include <utility>

#include "gl/context.hpp"

namespace render {

double secondsFor(const std::function<void()>& drawing) {
    gl::finish();
    const auto start = std::chrono::steady_clock::now();
    drawing();
    gl::finish();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void Stopwatch::start() {
    gl::finish();
    running_ = true;
    last_ = std::chrono::steady_clock::now();
}

void Stopwatch::lap(const std::string& part) {
    if (!running_) return;
    gl::finish();
    const auto now = std::chrono::steady_clock::now();
    parts_[part] += std::chrono::duration<double, std::milli>(now - std::exchange(last_, now)).count();
}

std::map<std::string, double> Stopwatch::stop() {
    running_ = false;
    return std::exchange(parts_, {});
}

}  // namespace render
