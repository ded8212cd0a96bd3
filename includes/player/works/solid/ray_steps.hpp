// Has the GPU sphere trace one ray through a solid's distance field, and reads its steps back.
#pragma once

#include "player/works/distance_grid.hpp"
#include "player/works/marched_work.hpp"
#include "player/works/traced_ray.hpp"

namespace player {

/// `steps` holds the read-back. Without `wait`, the answer is for the latest ray that has arrived.
TracedRay traceSteps(MarchedWork& solid, DistanceGrid& steps, const TracedRay::Start& start, bool perturbed, bool wait);

}  // namespace player
