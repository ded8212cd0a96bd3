// Works that a gallery file places by position: on the wall that they touch, or with a warning where they do not fit.
#pragma once

#include "scene/gallery.hpp"

namespace scene {

/// A hung work or a mirror that is at a wall comes off it by its frame's depth. Unless it has a turn, it faces the
/// room. Returns that room.
int hangOnWall(Box& box, std::optional<float> turn, const Gallery& gallery);

/// Of the works with a fixed place: those that are partly in a wall or the floor, and pictures that cover each other.
std::vector<std::string> faultsInPlacing(const Gallery& gallery);

}  // namespace scene
