// Finds each placard a place that is plainly its own work's, and clear of the walls and the other works.
#pragma once

#include <span>

#include "scene/gallery.hpp"

namespace scene {

/// These take the works of the exhibit's room, itself among them.
using Neighbours = std::span<const Exhibit* const>;

/// The placement of a standing work's lectern.
glm::mat4 lecternPlacement(const Exhibit& exhibit, Neighbours room, const Aabb& inside);
/// Where a hung work's placard is, in metres from the work's middle, along its own X and Y.
glm::vec2 placardOffset(const Exhibit& exhibit, Neighbours room, const Aabb& inside);

}  // namespace scene
