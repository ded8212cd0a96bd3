// The gallery file, gallery.toml.
#pragma once

#include "scene/gallery.hpp"

namespace scene {

/// Reads the gallery's works, but does not place them.
Gallery readGalleryFile(const std::filesystem::path& file);

/// Reads one exhibit of a gallery file, without reading the other exhibits' files.
Exhibit readGalleryEntry(const Origin& origin);

}  // namespace scene
