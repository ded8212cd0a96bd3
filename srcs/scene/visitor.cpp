#include "scene/visitor.hpp"

#include "scene/collision.hpp"
#include "scene/layout.hpp"

namespace scene {
namespace {

constexpr float kLongestStep = kBodyRadius / 4;  // no wall can be stepped over
constexpr float kSettlingSpeed = 3;

glm::vec3 velocityOf(const Stride& stride, Camera camera, bool flying) {
    if (!flying) camera.pitch = 0;
    const glm::vec3 right = camera.worldFromView()[0];
    const glm::vec3 wish =
        right * stride.direction.x + kUp * (flying ? stride.direction.y : 0) + camera.forward() * stride.direction.z;
    if (glm::length(wish) < 1e-3F) return glm::vec3(0);
    return glm::normalize(wish) * (stride.running ? kRunningSpeed : kWalkingSpeed);
}

/// A flyer is a head alone. A walker is a column of spheres from the shins up, which only give way sideways.
glm::vec3 freed(glm::vec3 eye, bool flying, const Obstacles& obstacles) {
    const int spheres = flying ? 1 : 8;
    for (int round = 0; round < 3; ++round) {
        for (int i = 0; i < spheres; ++i) {
            const glm::vec3 centre = eye - kUp * (kBodyRadius * static_cast<float>(i));
            const glm::vec3 push = obstacles.pushOut(centre, kBodyRadius);
            eye += flying ? push : push * glm::vec3(1, 0, 1);
        }
    }
    return eye;
}

}  // namespace

void Visitor::move(const Stride& stride, float seconds, const Hall& hall) {
    glm::vec3 travel = velocityOf(stride, camera, flying) * seconds;
    if (!flying) travel.y = glm::clamp(kEyeHeight - camera.eye.y, -kSettlingSpeed * seconds, kSettlingSpeed * seconds);
    const float length = glm::length(travel);
    if (length < 1e-6F) return;

    const Obstacles obstacles(hall, Extent::around(camera.eye, glm::vec3(0.5F, 2, 0.5F) + length));
    const int steps = static_cast<int>(std::ceil(length / kLongestStep));
    for (int i = 0; i < steps; ++i) {
        camera.eye = freed(camera.eye + travel / static_cast<float>(steps), flying, obstacles);
    }
}

}  // namespace scene
