// The gallery file, gallery.toml.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// Reads the gallery's works, but does not place them.
Gallery readGalleryFile(const std::filesystem::path& file);

/// Reads one exhibit of a gallery file, without reading the other exhibits' files.
Exhibit readGalleryEntry(const Origin& origin);

}  // namespace studio
