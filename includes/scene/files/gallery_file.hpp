// The gallery file, gallery.toml.
#pragma once

#include "scene/gallery.hpp"

namespace scene {

/// Its works are read, but not yet placed.
Gallery readGalleryFile(const std::filesystem::path& file);

/// One of its exhibits, without reading the others' files.
Exhibit readGalleryEntry(const Origin& origin);

}  // namespace scene
