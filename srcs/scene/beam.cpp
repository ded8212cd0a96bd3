#include "scene/beam.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>

namespace scene {
namespace {

constexpr float kMargin = 1.25F;

}  // namespace

Beam::Beam(const Box& work, glm::vec3 light) {
    // A light inside the work has no cone that holds it, so its shadows are cast from just outside.
    const float radius = glm::length(work.halfSize) * work.scale;
    const glm::vec3 back = light == work.centre ? kUp : glm::normalize(light - work.centre);
    distance = std::max(glm::distance(light, work.centre), 1.15F * radius);
    camera.eye = work.centre + back * distance;
    camera.lookAt(work.centre);
    camera.near = 0.02F * radius;

    const float slope = kMargin * radius / std::sqrt(distance * distance - radius * radius);
    camera.fov = 2 * glm::degrees(std::atan(slope));
    // Until its upper edge has met the floor.
    const float descent = back.y - slope * std::hypot(back.x, back.z);
    reach = std::clamp(1.15F * std::abs(camera.eye.y) / std::max(descent, 1e-3F), distance + 2 * radius,
                       distance + 2 * radius + 8);
}

glm::mat4 Beam::clipFromWorld() const {
    return glm::perspective(glm::radians(camera.fov), 1.F, 0.05F * distance, reach) *
           glm::inverse(camera.worldFromView());
}

Extent Beam::extent() const {
    const float half = reach * std::tan(glm::radians(camera.fov) / 2);
    Extent all = Extent{{-half, -half, -reach}, {half, half, -reach}}.transformed(camera.worldFromView());
    all.include(camera.eye);
    return all;
}

bool Beam::mayTouch(const Box& box) const {
    const glm::vec3 toBox = box.centre - camera.eye;
    const float along = glm::dot(toBox, camera.forward());
    const float angle = glm::radians(camera.fov) / 2;
    const float outside = glm::length(toBox - along * camera.forward()) * std::cos(angle) - along * std::sin(angle);
    const float radius = glm::length(box.halfSize) * box.scale;
    return outside < radius && along < reach + radius && box.own().mayShow(clipFromWorld() * box.worldFromObject());
}

}  // namespace scene
