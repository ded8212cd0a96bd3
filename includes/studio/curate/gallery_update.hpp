// Writes an arrangement into the text of the gallery file that it came from.
#pragma once

#include "studio/curate/arrangement.hpp"

namespace studio {

struct GalleryUpdate {
    std::string bytes;
    bool listsLooseWorks = false;
};

/// `stored` is the show as its files describe it now, and `bytes` is its only gallery file. Only what differs from
/// `wanted` is changed. If a work that the file does not list differs, all such works get entries.
GalleryUpdate updatedGalleryFile(const std::string& bytes, const std::filesystem::path& file, const Gallery& stored,
                                 const Arrangement& wanted);

}  // namespace studio
