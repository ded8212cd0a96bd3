// Copies a gallery, with all that it needs, into a folder that stands alone.
#pragma once

#include "core/progress.hpp"
#include "studio/import/gallery.hpp"
#include "studio/trial/trial.hpp"

namespace studio {

struct PackOptions {
    std::filesystem::path output;  ///< a new or an empty folder
    bool withProgram = false;      ///< adds the program's bundle and a launcher
    TrialOptions trial;
};

/// Throws unless the pack opens by itself, and each of its works passes its trial. Returns the file that opens it.
std::filesystem::path pack(Gallery gallery, const PackOptions& options, const core::Progress& progress);

}  // namespace studio
