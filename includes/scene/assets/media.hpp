// The texels behind a canvas's channel: a picture, the six of a cubemap, or the slices of a volume.
#pragma once

#include "base/image.hpp"
#include "glsl/dialects/canvas_pass.hpp"

namespace scene {

struct Media {
    base::Image layers;  ///< stacked vertically
    int count = 1;

    glm::ivec2 layerSize() const { return {layers.size.x, layers.size.y / count}; }
};

/// Reads the channel's file, or generates a stand-in. A layer's first row lies at texture coordinate 0.
Media loadMedia(const glsl::Channel& channel);

}  // namespace scene
