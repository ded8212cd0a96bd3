// Has the GPU sphere trace one ray through a solid's distance field, and reads its steps back.
#pragma once

#include "render/collision/distance_grid.hpp"
#include "render/works/marched_work.hpp"

namespace render {

class RaySteps {
public:
    /// Without `wait` it answers for the latest ray that has arrived.
    TracedRay trace(MarchedWork& solid, const TracedRay::Start& start, bool perturbed, bool wait);

private:
    DistanceGrid steps_;
};

}  // namespace render
