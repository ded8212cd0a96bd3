// Gives each work its plinth or frame and its placard, and each room with space for them its benches.
#pragma once

#include "scene/hall/hall.hpp"

namespace scene {

void furnish(Hall& hall, const Gallery& gallery);

/// A flat box, in metres. It is narrower than a marched work, so that a visitor can walk right up and put their head
/// in.
Box plinthTopOf(const Exhibit& work);

}  // namespace scene
