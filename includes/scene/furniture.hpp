// Furniture made to measure, by running a moulding's profile around a rectangle.
#pragma once

#include "scene/model.hpp"

namespace scene {

/// Standing on the origin. `size` is its width, height and depth.
Model makePlinth(glm::vec3 size);

}  // namespace scene
