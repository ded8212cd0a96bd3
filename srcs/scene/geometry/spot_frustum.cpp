#include "scene/geometry/spot_frustum.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>

namespace scene {
namespace {

constexpr float kMargin = 1.25F;

}  // namespace

SpotFrustum::SpotFrustum(const Box& work, glm::vec3 light) {
    // A light inside the work has no cone that holds it, so its shadows are cast from just outside.
    const float radius = glm::length(work.halfSize) * work.scale;
    const glm::vec3 back = light == work.centre ? kUp : glm::normalize(light - work.centre);
    distance = std::max(glm::distance(light, work.centre), 1.15F * radius);
    camera.eye = work.centre + back * distance;
    camera.lookAt(work.centre);
    camera.near = 0.02F * radius;

    const float slope = kMargin * radius / std::sqrt(distance * distance - radius * radius);
    camera.fov = 2 * glm::degrees(std::atan(slope));
    // The light reaches a little past the point where the cone's upper edge meets the floor.
    const float descent = back.y - slope * std::hypot(back.x, back.z);
    reach = std::clamp(1.15F * std::abs(camera.eye.y) / std::max(descent, 1e-3F), distance + 2 * radius,
                       distance + 2 * radius + 8);
}

glm::mat4 SpotFrustum::clipFromWorld() const {
    return glm::perspective(glm::radians(camera.fov), 1.F, 0.05F * distance, reach) *
           glm::inverse(camera.worldFromView());
}

Aabb SpotFrustum::aabb() const {
    const float half = reach * camera.slope();
    Aabb all = Aabb{{-half, -half, -reach}, {half, half, -reach}}.transformed(camera.worldFromView());
    all.include(camera.eye);
    return all;
}

/// A conservative cone-box test: sphere-cone tests on the bounding sphere, then on 4x4x4 spheres that cover the box.
bool SpotFrustum::mayTouch(const Box& box) const {
    const float angle = glm::radians(camera.fov) / 2;
    const glm::vec3 axis = camera.forward();
    const auto touchesBall = [&](glm::vec3 centre, float radius) {
        const float along = glm::dot(centre - camera.eye, axis);
        const float aside = glm::distance(centre, camera.eye + along * axis);
        return aside * std::cos(angle) - along * std::sin(angle) < radius && along < reach + radius;
    };
    const float radius = glm::length(box.halfSize) * box.scale;
    if (!touchesBall(box.centre, radius)) return false;

    const glm::mat4 worldFromObject = box.worldFromObject();
    for (int i = 0; i < 64; ++i) {
        const glm::vec3 cell = (glm::vec3(i & 3, (i >> 2) & 3, i >> 4) - 1.5F) / 2.F;
        if (touchesBall(worldFromObject * glm::vec4(cell * box.halfSize, 1), radius / 4)) return true;
    }
    return false;
}

}  // namespace scene
