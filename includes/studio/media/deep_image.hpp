// Pictures with more than 8 bits in each colour: OpenEXR's floats, and PNG's 16 bits.
#pragma once

#include "core/image.hpp"

namespace studio {

bool isExrName(const std::filesystem::path& file);

/// An EXR or a 16-bit PNG, by the file's extension. An EXR's colours are premultiplied by its alpha, and a PNG's are
/// not.
std::string encodeDeepImage(const core::FloatImage& image, const std::filesystem::path& file, bool withAlpha);

/// A file without alpha gets an alpha of 1.
core::FloatImage loadExr(const std::filesystem::path& file);

}  // namespace studio
