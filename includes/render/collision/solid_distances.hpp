// How far points near the eye are from a solid's surface, from nested cubes of samples that shrink as the eye dives.
#pragma once

#include "render/collision/distance_grid.hpp"
#include "render/works/marched_work.hpp"

namespace render {

/// Whether an eye so many metres from the surface is better served by the work's perturbation than by floats.
bool needsPerturbation(const scene::Exhibit& solid, float clearance);

class SolidDistances {
public:
    void measure(MarchedWork& solid, glm::dvec3 eye, bool wait);
    /// In metres, and 0 inside. It errs on the short side. Nothing for a point in the box that no cube holds.
    std::optional<float> at(const scene::Box& box, glm::dvec3 point);

private:
    void request(MarchedWork& solid, glm::dvec3 eye, float clearance, bool wait);

    DistanceGrid grid_;
};

}  // namespace render
