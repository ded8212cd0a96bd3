// Colour management: converts a picture from the ICC profile in its file to sRGB, with Little CMS.
#pragma once

#include "core/image.hpp"

namespace studio {

/// `image` is decoded from `bytes`, and not yet turned upright. Without a profile it stays as it is. A profile that
/// cannot be used gets a warning.
void convertToSrgb(core::Image& image, std::string_view bytes, const std::filesystem::path& file);
void convertToSrgb(core::FloatImage& image, std::string_view bytes, const std::filesystem::path& file);

}  // namespace studio
