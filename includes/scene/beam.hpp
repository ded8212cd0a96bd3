// The cone of a work's spotlight: always aimed at the work, and just wide enough for it.
#pragma once

#include "scene/gallery.hpp"

namespace scene {

struct Beam {
    Camera camera;   ///< what its shadow maps see
    float distance;  ///< to the work
    float reach;     ///< where it has faded out

    Beam(const Box& work, glm::vec3 light);

    /// With its far plane at its reach.
    glm::mat4 clipFromWorld() const;
    Extent extent() const;
    bool mayTouch(const Box& box) const;
};

}  // namespace scene
