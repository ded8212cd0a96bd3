#include "gl/strips.hpp"

#include "gl/api.hpp"
#include "gl/caps.hpp"

namespace gl {

/// A strip aims at a thirteenth of Intel's limit, since a picture's cost is uneven. Strips shrink at once and grow by
/// steps, so that one cheap view does not undo what a costly one has shown.
void Strips::note(double pixels, double seconds) {
    constexpr double kSecondsInAStrip = 0.05;
    constexpr double kMostPixels = 1 << 20;
    pixels_ = std::min({kSecondsInAStrip * pixels / std::max(seconds, 1e-9), 8 * pixels_, kMostPixels});
}

void Strips::draw(const Rect& covered, const std::function<void(const Rect&)>& drawStrip) {
    if (const auto seconds = timing_ ? timing_->end.secondsSince(timing_->start) : std::nullopt; seconds && timing_) {
        note(timing_->pixels, *seconds);
        timing_.reset();
    }
    const int rows = rowsOfWidth(covered.size().x);
    const auto now = std::chrono::steady_clock::now();
    std::optional<Moment> start;
    // Without a timer, timing waits for the GPU. So it is done ever more rarely, and not for a small draw.
    const bool waits = caps().timer == Timer::None;
    const bool due =
        waits ? now >= nextTiming_ && covered.area() >= kFirstPixels : now >= nextTiming_ || rows < covered.size().y;
    if (!timing_ && due) start.emplace();
    for (int row = covered.low.y / 2 * 2; row < covered.high.y; row += rows) {
        drawStrip(covered.intersection({{covered.low.x, row}, {covered.high.x, row + rows}}));
        if (rows < covered.size().y) glFlush();
    }
    if (!start) return;
    timing_.emplace(Timing{*start, Moment(), covered.area()});
    pause_ = std::min(2 * pause_, std::chrono::milliseconds(waits ? 16000 : 250));
    nextTiming_ = now + pause_;
}

}  // namespace gl
