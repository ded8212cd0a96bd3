// Gives each work its plinth or frame and its placard, and each room with space for them its benches.
#pragma once

#include "scene/hall/hall.hpp"

namespace scene {

void furnish(Hall& hall, const Gallery& gallery);

}  // namespace scene
