// What would be wrong with a work in some place: what it overlaps, and what it blocks.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

struct Clash {
    std::string words;  ///< such as "blocks the doorway"
    core::Box with;
};

/// The other works are where the gallery has them. `onPlinth` counts the space under a standing work as its own.
std::vector<Clash> clashesOf(const Exhibit& work, const core::Box& box, bool onPlinth, const Gallery& gallery);

}  // namespace studio
