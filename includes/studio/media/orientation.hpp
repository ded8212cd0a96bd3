// The EXIF orientation, by which a camera says how its picture is to be turned or mirrored.
#pragma once

#include "core/image.hpp"

namespace studio {

/// The EXIF data of a PNG or a WebP, with the header that it has in a JPEG; empty if there is none.
std::string exifIn(std::string_view bytes);

/// The EXIF orientation of a JPEG, a PNG or a WebP: from 1, as it is stored, to 8.
int orientationOf(std::string_view bytes);

template <typename Pixel>
core::Picture<Pixel> upright(core::Picture<Pixel> stored, int orientation) {
    if (orientation == 1) return stored;
    const bool transposed = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    core::Picture<Pixel> shown(transposed ? glm::ivec2(stored.size.y, stored.size.x) : stored.size);
    for (int y = 0; y < stored.size.y; ++y) {
        for (int x = 0; x < stored.size.x; ++x) {
            (transposed ? shown.at(y, x) : shown.at(x, y)) =
                stored.at(fromRight ? stored.size.x - 1 - x : x, fromBottom ? stored.size.y - 1 - y : y);
        }
    }
    return shown;
}

}  // namespace studio
