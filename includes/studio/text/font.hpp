// The gallery's typeface, from the system's fonts.
#pragma once

#include "core/prelude.hpp"

namespace studio {

struct FontFace {
    std::string file;
    int index = 0;  ///< among the faces of a collection, such as macOS's .ttc files
};

/// Inter, or whatever fontconfig offers in its place. `style` is such as "regular" or "semibold".
FontFace findFont(const std::string& style, const std::string& family = "Inter,sans-serif");

}  // namespace studio
