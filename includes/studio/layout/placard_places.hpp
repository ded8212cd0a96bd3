// Finds each placard a place that is plainly its own work's, and clear of the walls and the other works.
#pragma once

#include "studio/import/exhibit.hpp"

namespace studio {

/// The works of the exhibit's room, itself among them.
using Neighbours = std::span<const Exhibit* const>;

/// The size of the work's placard, over the usual one's.
float placardScale(const Exhibit& exhibit);

/// The placement of a standing work's lectern.
glm::mat4 lecternPlacement(const Exhibit& exhibit, Neighbours room, const core::Aabb& inside);
/// The offset of a hung work's placard, in metres from the work's middle, along the work's own X and Y.
glm::vec2 placardOffset(const Exhibit& exhibit, Neighbours room, const core::Aabb& inside);

}  // namespace studio
