// Collects the paths on the command line into one gallery.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// Each path is a gallery file, a shader, a Shadertoy export, a picture, a model or a folder of them; none means the
/// built-in gallery. The works get distinct names, but no places yet. A folder's pictures and videos are works only
/// `withPictures`, and then only those that no shader reads.
Gallery collect(const std::vector<std::filesystem::path>& paths, bool withPictures = false);

/// Reads one exhibit anew from its files.
Exhibit readAgain(const Origin& origin);

}  // namespace studio
