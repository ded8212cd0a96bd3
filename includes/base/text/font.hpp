// The gallery's typeface, from the system's fonts.
#pragma once

#include <string>

namespace base {

/// The file of Inter, or of whatever fontconfig offers in its place. `style` is such as "regular" or "semibold".
std::string findFont(const std::string& style, const std::string& family = "Inter,sans-serif");

}  // namespace base
