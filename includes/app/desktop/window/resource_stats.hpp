// `--census`: a line each second, to see whether a long run holds steady.
#pragma once

#include "core/prelude.hpp"

namespace app {

class ResourceStats {
public:
    /// Counts one round of the window's loop.
    void note(bool drew, float pixelsPerRay);

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    int frames_ = 0;
    float pixelsPerRay_ = 0;
};

}  // namespace app
