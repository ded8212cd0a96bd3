// The cone of a work's spotlight: always aimed at the work, and just wide enough for it.
#pragma once

#include "core/box.hpp"
#include "core/camera.hpp"

namespace core {

struct SpotFrustum {
    Camera camera;   ///< the view of its shadow maps
    float distance;  ///< from the camera to the centre of the work
    float reach;     ///< the distance at which the light has faded to nothing

    SpotFrustum(const Box& work, glm::vec3 light);

    /// The far plane is at `reach`.
    glm::mat4 clipFromWorld() const;
    Aabb aabb() const;
    bool mayTouch(const Box& box) const;
    /// The bounds of the part of the box that lies in the frustum. They are empty if no part does.
    Aabb clipped(const Aabb& box) const;
};

}  // namespace core
