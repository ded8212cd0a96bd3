// The cone of a work's spotlight: always aimed at the work, and just wide enough for it.
#pragma once

#include "scene/gallery.hpp"

namespace scene {

struct SpotFrustum {
    Camera camera;   ///< what its shadow maps see
    float distance;  ///< to the work
    float reach;     ///< where it has faded out

    SpotFrustum(const Box& work, glm::vec3 light);

    /// With its far plane at its reach.
    glm::mat4 clipFromWorld() const;
    Aabb aabb() const;
    bool mayTouch(const Box& box) const;
};

}  // namespace scene
