// The edges of a proxy box, for the `boxes` view.
#pragma once

#include "player/frame/view.hpp"

namespace player {

void drawBoxEdges(const core::Box& box, const SceneTarget& scene);

}  // namespace player
