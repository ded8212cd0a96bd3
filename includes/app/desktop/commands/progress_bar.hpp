// A bar on stderr for a job that takes long, with the time left. A short job shows none.
#pragma once

#include "core/progress.hpp"

namespace app {

inline core::Progress progressBar() {
    using Clock = std::chrono::steady_clock;
    return [start = Clock::now(), due = Clock::now() + std::chrono::seconds(2), shown = false](
               const std::string& job, int64_t done, int64_t total) mutable {
        const bool finished = done == total;
        const auto left =
            std::chrono::duration_cast<std::chrono::seconds>((Clock::now() - start) / done * (total - done)).count();
        if (finished) start = Clock::now();
        if (finished ? !shown : Clock::now() < due) return;
        constexpr int64_t kWidth = 30;
        fmt::print(stderr, "\r{} [{:<{}}] {} of {}, {}:{:02}:{:02} left {}", job,
                   std::string(kWidth * done / total, '#'), kWidth, done, total, left / 3600, left / 60 % 60, left % 60,
                   finished ? "\n" : "");
        shown = !finished;
        due = Clock::now() + std::chrono::milliseconds(250);
    };
}

}  // namespace app
