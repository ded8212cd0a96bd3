// From assimp's materials to surfaces, with their textures: embedded, or wherever the file's paths lead.
#pragma once

#include <map>

#include "scene/model.hpp"

struct aiScene;

namespace scene {

struct SurfaceReader {
    const aiScene& source;
    const std::filesystem::path& file;
    std::map<std::filesystem::path, SharedImage>& images;  ///< those read so far
    bool baked;

    Surface read(unsigned material) const;
};

}  // namespace scene
