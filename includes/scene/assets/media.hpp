// The texels behind a canvas's channel: a picture, the six of a cubemap, or the slices of a volume.
#pragma once

#include <variant>

#include "base/media/image.hpp"
#include "glsl/dialects/canvas_pass.hpp"

namespace scene {

struct Media {
    std::variant<base::Image, base::FloatImage> layers;  ///< stacked vertically; floats where a file has over 8 bits
    int count = 1;
};

/// Reads the channel's file, or generates a stand-in. A layer's first row lies at texture coordinate 0.
/// A picture is turned upright by its EXIF orientation, as a browser turns it.
Media loadMedia(const glsl::Channel& channel);

}  // namespace scene
