// The passes of a canvas and what their channels read, as its pragmas declare them:
//   #pragma buffer FUNCTION [rows N] [rounds N]
//   #pragma channel [FUNCTION] 0..3 BUFFER|"image" [nearest|linear|mipmap] [clamp|repeat] [noflip]
#pragma once

#include <array>

#include "glsl/preprocessor.hpp"

namespace glsl {

constexpr size_t kMostBuffers = 4;

struct Channel {
    enum class Filter { Nearest, Linear, Mipmap };

    std::optional<size_t> buffer{};  ///< the pass whose last finished picture it reads
    std::filesystem::path image{};
    Filter filter = Filter::Linear;
    bool repeats = false;
    bool flipped = false;  ///< an image's bottom row comes first, as the canvas's own does
};

struct CanvasPass {
    std::string function = "mainImage";
    int rows = 0;    ///< a buffer's height; 0 for the picture's own
    int rounds = 1;  ///< how often it runs in each step
    std::array<Channel, 4> channels{};
};

/// The buffers in the order in which they run, and the picture last.
std::vector<CanvasPass> canvasPassesIn(const Unit& unit, const std::set<std::string>& functions);

}  // namespace glsl
