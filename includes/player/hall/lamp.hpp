// The lamp from which a work's spotlight shines: a can with a glowing face, on a rod from the ceiling.
#pragma once

#include "show/show.hpp"

namespace player {

/// The radius of a spotlight's source, over its distance to its work. It sets the width of the penumbras.
constexpr float kLampSize = 0.025F;

/// The lamp's parts. There are none without a hall, for a hung work, or for a light within its work.
std::vector<show::Prop> lampOf(const show::Show& show, const show::Exhibit& work, glm::vec3 light);

}  // namespace player
