#include "player/works/canvas/canvas_pace.hpp"

#include "core/image.hpp"

namespace player {
namespace {

constexpr double kDecentRows = 120;     // below this, the rate gives way first
constexpr double kLongestUpdate = 0.1;  // seconds; beyond this, the resolution gives way again
constexpr double kFewestRows = 6;

double rowsWithin(double allowance, double perPixel, glm::vec2 shape) {
    const auto rowsFor = [&](double seconds) { return std::sqrt(seconds / (perPixel + 1e-15) * shape.y / shape.x); };
    return std::max({rowsFor(allowance), std::min(kDecentRows, rowsFor(kLongestUpdate)), kFewestRows});
}

glm::ivec2 atMost(double rows, glm::ivec2 wanted) {
    if (rows >= wanted.y) return wanted;
    return sizeWithRows(static_cast<int>(rows), static_cast<float>(wanted.x) / static_cast<float>(wanted.y));
}

}  // namespace

glm::ivec2 sizeWithRows(int rows, float aspect) {
    return {std::clamp(static_cast<int>(std::lround(static_cast<float>(rows) * aspect)), 1, core::kLargestImage), rows};
}

bool CanvasPace::isDue(double allowance) {
    credit_ = std::min(credit_ + allowance, allowance);
    return credit_ > 0;
}

glm::ivec2 CanvasPace::pictureSize(glm::ivec2 wanted, double allowance) {
    const double ideal = rowsWithin(allowance, picturePerPixel_, wanted);
    if (ideal < 0.85 * rows_ || ideal > 1.25 * rows_) rows_ = ideal;
    return atMost(rows_, wanted);
}

glm::ivec2 CanvasPace::bufferSize(glm::ivec2 wanted, double allowance) const {
    return atMost(rowsWithin(allowance, expectedPerPixel_, wanted), wanted);
}

int CanvasPace::stepsAffordable() const { return static_cast<int>(std::clamp(credit_ / (perStep_ + 1e-9), 1.0, 1e3)); }

int CanvasPace::rowsAffordable(int width, double allowance) const {
    return static_cast<int>(std::clamp(allowance / (picturePerPixel_ * width + 1e-15), 2.0, 1e5));
}

void CanvasPace::notePicture(double pixels, double seconds) {
    credit_ -= seconds;
    picturePerPixel_ = picturePerPixel_ == 0 ? seconds / pixels : std::lerp(picturePerPixel_, seconds / pixels, 0.3);
}

void CanvasPace::noteSteps(int count, double pixels, double seconds) {
    credit_ -= seconds;
    const double before = std::exchange(perStep_, seconds / count);
    stepPerPixel_ = perStep_ / pixels;
    if (std::min(before, perStep_) > 4 * kLongestUpdate) expectedPerPixel_ = stepPerPixel_ + picturePerPixel_;
}

void CanvasPace::settle() {
    expectedPerPixel_ = stepPerPixel_ + picturePerPixel_;
    credit_ = 0;
}

}  // namespace player
