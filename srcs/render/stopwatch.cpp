#include "render/stopwatch.hpp"

#include <utility>

#include "gl/context.hpp"

namespace render {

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
