// What a photograph is taken of: the rooms round the camera, with their works, meshes and flat pictures.
#pragma once

#include "render/raster/signage.hpp"

namespace render {

struct PhotoScene {
    const scene::Gallery& gallery;
    const Frame& frame;
    std::pair<int, int> rooms;  ///< the first and the last
    std::vector<Work*> works;   ///< that are ready; the opaque ones first
    std::vector<scene::Prop> props;
    std::vector<Signage::Sign> signs;  ///< and canvases
};

}  // namespace render
