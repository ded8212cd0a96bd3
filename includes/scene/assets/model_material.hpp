// From assimp's materials to surfaces, with their textures: embedded, or wherever the file's paths lead.
#pragma once

#include <assimp/scene.h>

#include <map>

#include "scene/assets/model.hpp"

namespace scene {

struct MaterialReader {
    const aiScene& source;
    const std::filesystem::path& file;
    std::map<std::filesystem::path, SharedImage>& images;  ///< those read so far
    bool baked;

    Material read(unsigned index) const;  ///< of a material in `source`
};

}  // namespace scene
