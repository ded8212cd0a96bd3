// Writes an arrangement into the text of the gallery file that it came from.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// `stored` is the show as its files describe it now, and `bytes` is its only gallery file. `wanted` is the same works
/// with their new places and values, the new rooms, and the shots to add as its script. Only what differs is changed.
/// If a work that the file does not list differs, or with `listsAll`, all such works get entries.
std::string updatedGalleryFile(const std::string& bytes, const Gallery& stored, const Gallery& wanted,
                               bool listsAll = false);

}  // namespace studio
