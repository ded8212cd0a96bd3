// Pictures in memory.
#pragma once

#include "core/prelude.hpp"

namespace core {

constexpr int kLargestImage = 16384;

/// RGBA, the top row first.
template <typename Pixel>
struct Picture {
    glm::ivec2 size{};
    std::vector<Pixel> pixels;

    explicit Picture(glm::ivec2 extent = {}, Pixel fill = {})
        : size(extent), pixels(static_cast<size_t>(extent.x) * extent.y, fill) {}

    Pixel& at(int x, int y) { return pixels[static_cast<size_t>(y) * size.x + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<size_t>(y) * size.x + x]; }

    void flip() {
        for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(&at(0, y), &at(0, y) + size.x, &at(0, size.y - 1 - y));
    }
};

using Image = Picture<glm::u8vec4>;
using FloatImage = Picture<glm::vec4>;

}  // namespace core
