// Cuts a program's long draws into strips, since a GPU's watchdog resets it when one submission takes too long: Intel's
// after 640 ms. The strips are sized from the program's measured cost.
#pragma once

#include "gl/gpu_timer.hpp"
#include "gl/rect.hpp"

namespace gl {

class Strips {
public:
    /// Calls `drawStrip` for each strip of `covered`. Now and then it times them, but it never waits for the answer.
    void draw(const Rect& covered, const std::function<void(const Rect&)>& drawStrip);
    /// Takes in what a draw of so many pixels has cost.
    void note(double pixels, double seconds);
    /// It is even, so that no strip parts the 2x2 pixels that share derivatives.
    int rowsOfWidth(int width) const { return std::max(static_cast<int>(pixels_) / width / 2 * 2, 2); }

private:
    struct Timing {
        Moment start;
        Moment end;
        double pixels;
    };

    static constexpr double kFirstPixels = 1 << 14;  // few enough for 30 microseconds each

    double pixels_ = kFirstPixels;          // in a strip
    std::chrono::milliseconds pause_{125};  // between two timings
    std::optional<Timing> timing_;
    std::chrono::steady_clock::time_point nextTiming_;
};

}  // namespace gl
