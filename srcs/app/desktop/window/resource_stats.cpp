#include "app/desktop/window/resource_stats.hpp"

#include <sys/resource.h>

#include "gl/handle.hpp"

namespace app {

void ResourceStats::note(bool drew, float pixelsPerRay) {
    if (std::exchange(pixelsPerRay_, pixelsPerRay) != pixelsPerRay) fmt::print("spacing {:.2f}\n", pixelsPerRay);
    frames_ += drew ? 1 : 0;
    const auto now = std::chrono::steady_clock::now();
    if (now - last_ < std::chrono::seconds(1)) return;
    last_ = now;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("census {} {} {}\n", std::exchange(frames_, 0), gl::Handle::count(), usage.ru_maxrss / 1000);
    std::fflush(stdout);
}

}  // namespace app
