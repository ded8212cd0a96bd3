// The lamp from which a work's spotlight shines: a can with a glowing face, on a rod from the ceiling.
#pragma once

#include "scene/hall/hall.hpp"

namespace scene {

/// The radius of a spotlight's source, over its distance to its work. It sets the width of the penumbras.
constexpr float kLampSize = 0.025F;

/// None without a hall, for a work that has no spotlight, or for a light within its work.
std::vector<Prop> lampOf(const Gallery& gallery, const Exhibit& work, glm::vec3 light);

}  // namespace scene
