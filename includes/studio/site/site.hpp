// Writes a show as a static site, which the web player walks.
#pragma once

#include "studio/files/atomic_folder.hpp"
#include "studio/trial/admission.hpp"

namespace studio {

/// Throws an error that says what to run, unless the web player has been built.
void requireWebPlayer();

/// The poster, and each work's picture in the catalogue. Throws the error of a work that cannot be drawn.
void writeSitePictures(const LoadedShow& loaded, const std::map<size_t, Verdict>& verdicts, const AtomicFolder& folder,
                       const core::Progress& progress);

/// All the rest. Warns of each work that WebGL 2 cannot run. `url` is where the site will be, if that is known.
void writeSite(const LoadedShow& loaded, const std::string& url, const AtomicFolder& folder,
               const core::Progress& progress);

}  // namespace studio
