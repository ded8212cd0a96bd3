#include "app/progress_bar.hpp"

#include <fmt/core.h>

#include <chrono>

namespace app {

render::Progress progressBar() {
    using Clock = std::chrono::steady_clock;
    return [due = Clock::now() + std::chrono::seconds(2), shown = false](const std::string& job, int64_t done,
                                                                         int64_t total) mutable {
        const bool finished = done == total;
        if (finished ? !shown : Clock::now() < due) return;
        constexpr int64_t kWidth = 30;
        fmt::print(stderr, "\r{} [{:<{}}] step {} of {}{}", job, std::string(kWidth * done / total, '#'), kWidth, done,
                   total, finished ? "\n" : "");
        shown = !finished;
        due = Clock::now() + std::chrono::milliseconds(250);
    };
}

}  // namespace app
