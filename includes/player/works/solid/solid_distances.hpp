// How far points near the eye are from a solid's surface, from nested cubes of samples that shrink as the eye dives.
#pragma once

#include "player/works/distance_grid.hpp"
#include "player/works/marched_work.hpp"

namespace player {

/// Whether an eye so many metres from the surface is better served by the work's perturbation than by floats.
bool needsPerturbation(const show::Exhibit& solid, float clearance);

class SolidDistances {
public:
    void measure(MarchedWork& solid, glm::dvec3 eye, bool wait);
    /// Measures round an eye that is taken to be so many metres from the surface.
    void request(MarchedWork& solid, glm::dvec3 eye, float clearance, bool wait);
    /// A lower bound on the distance to the surface, in metres; 0 inside. Nothing for a point that no cube holds.
    std::optional<float> at(const core::Box& box, glm::dvec3 point);

private:
    DistanceGrid grid_;
};

}  // namespace player
