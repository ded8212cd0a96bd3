// Works that a gallery file places by position: on the wall that they touch, or with a warning where they do not fit.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// A hung work or a mirror that is at a wall comes off it by its frame's depth. Unless it has a turn, it faces the
/// room. Returns that room.
int hangOnWall(core::Box& box, std::optional<float> turn, const Gallery& gallery);

/// Warnings about works with a fixed place that are partly in a wall or the floor, or that cover each other.
std::vector<std::string> faultsInPlacing(const Gallery& gallery);

}  // namespace studio
