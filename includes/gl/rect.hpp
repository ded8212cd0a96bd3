// A rectangle of pixels, counted from the bottom left corner.
#pragma once

#include "core/prelude.hpp"

namespace gl {

struct Rect {
    glm::ivec2 low{0};
    glm::ivec2 high{0};  ///< one past its last pixel

    bool operator==(const Rect&) const = default;

    glm::ivec2 size() const { return glm::max(high - low, 0); }
    double area() const { return static_cast<double>(size().x) * size().y; }
    bool empty() const { return low.x >= high.x || low.y >= high.y; }
    Rect grown(int pixels) const { return {low - pixels, high + pixels}; }
    Rect intersection(const Rect& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    /// The smallest rectangle that holds both.
    Rect united(const Rect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {glm::min(low, other.low), glm::max(high, other.high)};
    }
};

}  // namespace gl
