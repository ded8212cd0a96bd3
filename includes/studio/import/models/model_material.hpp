// Converts assimp's materials to show::Material, and loads their embedded or external textures.
#pragma once

#include <assimp/scene.h>

#include "show/model.hpp"

namespace studio {

constexpr float kWhitestPaint = 0.7F;  // a file without materials has an albedo of 1, which a spotlight would clip

/// That of the .mtl files among them, joined.
std::string textOfMaterialFiles(const std::set<std::filesystem::path>& files);

struct MaterialReader {
    const aiScene& source;
    const std::filesystem::path& file;
    std::map<std::filesystem::path, show::SharedImage>& images;  ///< a cache of the textures read so far
    std::set<std::filesystem::path>&
        files;                        ///< those read so far; it adds the folders where a missing texture may turn up
    std::vector<std::string>& drawn;  ///< it adds the file of each map that it reads
    bool baked;
    std::string materialFiles = textOfMaterialFiles(files);

    show::Material read(unsigned index) const;  ///< of a material in `source`
    /// The files that the materials name, for any kind of map. Call it after the last `read`.
    std::vector<show::TextureName> textureNames() const;
};

}  // namespace studio
