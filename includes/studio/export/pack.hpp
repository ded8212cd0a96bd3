// Copies a gallery, with all that it needs, into a folder that stands alone.
#pragma once

#include "core/progress.hpp"
#include "studio/import/gallery.hpp"

namespace studio {

/// The folder must be new or empty. `withProgram` adds the program's bundle and a launcher. Returns the file that opens
/// the pack.
std::filesystem::path pack(const Gallery& gallery, const std::filesystem::path& output, bool withProgram,
                           const core::Progress& progress);

}  // namespace studio
