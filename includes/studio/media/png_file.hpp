// Writing PNG files, through libpng.
#pragma once

#include "core/image.hpp"

namespace studio {

/// A PNG with 8 bits to a channel.
std::string encodePng(const core::Image& image, bool withAlpha);
/// A PNG with 16 bits to a channel, which run from 0 to 1.
std::string encodePng(const core::FloatImage& image, bool withAlpha);

}  // namespace studio
