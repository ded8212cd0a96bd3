// The texels behind a canvas's channel: a picture, the six of a cubemap, or the slices of a volume.
#pragma once

#include "base/image.hpp"
#include "glsl/dialects/canvas_pass.hpp"

namespace scene {

struct Media {
    base::Image layers;  ///< one after another
    int count = 1;

    glm::ivec2 layerSize() const { return {layers.size.x, layers.size.y / count}; }
};

/// From its file, or else a stand-in. The first row of a layer is the one that a shader finds at 0.
Media loadMedia(const glsl::Channel& channel);

}  // namespace scene
