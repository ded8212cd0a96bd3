// The texels behind a canvas's channel: a picture, the six of a cubemap, or the slices of a volume.
#pragma once

#include "show/canvas_pass.hpp"
#include "show/media.hpp"

namespace studio {

/// Reads the channel's file, or generates a stand-in. A layer's first row lies at texture coordinate 0.
/// A picture is turned upright by its EXIF orientation, as a browser turns it.
show::Media loadMedia(const show::Channel& channel);

}  // namespace studio
