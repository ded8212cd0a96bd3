// A body that walks or flies through the hall, carrying the camera.
#pragma once

#include "scene/hall.hpp"

namespace scene {

constexpr float kWalkingSpeed = 2.2F;  ///< metres a second
constexpr float kRunningSpeed = 5;
constexpr float kBodyRadius = 0.2F;

/// What the keys ask for.
struct Stride {
    glm::vec3 direction{0};  ///< right, up and forward, each from -1 to 1
    bool running = false;
};

struct Visitor {
    Camera camera;
    bool flying = false;

    /// Slides along whatever is in the way. On foot, the eye settles at its height above the floor.
    void move(const Stride& stride, float seconds, const Hall& hall);
};

}  // namespace scene
