// The surfaces and the ground round a visitor in a window's world or in a solid, from a lattice of samples of
// the distance field.
#pragma once

#include "player/walk/visitor.hpp"
#include "player/works/distance_grid.hpp"
#include "player/works/marched_work.hpp"

namespace player {

class WorldDistances {
public:
    void measure(MarchedWork& work, const Pass& pass, glm::vec3 eye, bool wait);
    SdfSample at(const core::Box& box, glm::vec3 point);

private:
    float distanceAt(glm::vec3 cell) const;
    float dropFrom(glm::vec3 cell) const;

    DistanceGrid grid_;
};

}  // namespace player
