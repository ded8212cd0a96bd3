// Spheres against the hall's triangles.
#pragma once

#include "scene/hall/hall.hpp"

namespace scene {

/// The triangles within one part of the hall, gathered once for the many small steps of a move.
class Obstacles {
public:
    Obstacles(const Hall& hall, const Aabb& region);

    bool empty() const { return triangles_.empty(); }

    /// The move that frees a sphere from the triangle it overlaps most, or zero.
    glm::vec3 pushOut(glm::vec3 centre, float radius) const;

private:
    std::vector<std::array<glm::vec3, 3>> triangles_;
};

}  // namespace scene
