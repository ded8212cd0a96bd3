// Converts assimp's materials to show::Material, and loads their embedded or external textures.
#pragma once

#include <assimp/scene.h>

#include "show/model.hpp"

namespace studio {

struct MaterialReader {
    const aiScene& source;
    const std::filesystem::path& file;
    std::map<std::filesystem::path, show::SharedImage>& images;  ///< a cache of the textures read so far
    std::set<std::filesystem::path>&
        files;  ///< those read so far; it adds the folders where a missing texture may turn up
    bool baked;

    show::Material read(unsigned index) const;  ///< of a material in `source`
};

}  // namespace studio
