// Spheres against the triangles of the hall and of its models.
#pragma once

#include "show/hall.hpp"

namespace player {

/// What lies within one part of the hall, gathered once for the many small steps of a move.
class Obstacles {
public:
    Obstacles(const show::Hall& hall, const core::Aabb& region);

    bool empty() const { return triangles_.empty() && models_.empty(); }

    /// The move that frees a sphere from the triangle it overlaps most, or zero.
    glm::vec3 pushOut(glm::vec3 centre, float radius) const { return pushOut(centre, radius, radius); }
    /// Frees a sphere that has another radius against the models, which a visitor wants to see from close by.
    glm::vec3 pushOut(glm::vec3 centre, float radius, float radiusAtModels) const;

private:
    std::vector<core::Triangle> triangles_;
    std::vector<const show::Prop*> models_;  // each may have millions of triangles, so its tree is searched
};

}  // namespace player
