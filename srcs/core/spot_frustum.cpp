#include "core/spot_frustum.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace core {
namespace {

constexpr float kMargin = 1.25F;
constexpr float kSlack = 1e-3F;  // metres, so that a flat box has an inside

/// Liang and Barsky's clipping of the twelve edges between those corners, which are in the order of Aabb::corners.
void includeClippedEdges(Aabb& bounds, const std::array<glm::vec3, 8>& corners,
                         const std::array<glm::vec4, 6>& planes) {
    for (size_t i = 0; i < corners.size(); ++i) {
        for (const size_t axis : {1U, 2U, 4U}) {
            if ((i & axis) != 0) continue;
            float entry = 0;
            float exit = 1;
            for (const glm::vec4& plane : planes) {
                const float from = glm::dot(plane, glm::vec4(corners[i], 1));
                const float to = glm::dot(plane, glm::vec4(corners[i | axis], 1));
                if (from < 0) entry = std::max(entry, to < 0 ? 2 : from / (from - to));
                if (to < 0 && from >= 0) exit = std::min(exit, from / (from - to));
            }
            if (entry > exit) continue;
            for (const float share : {entry, exit}) bounds.include(glm::mix(corners[i], corners[i | axis], share));
        }
    }
}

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
    reach = std::clamp(1.15F * std::abs(camera.roundedEye().y) / std::max(descent, 1e-3F), distance + 2 * radius,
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

/// Each corner of the intersection is the end of an edge of one of the two solids, clipped to the other.
Aabb SpotFrustum::clipped(const Aabb& box) const {
    Aabb bounds;
    if (!aabb().overlaps(box)) return bounds;
    const glm::mat4 rows = glm::transpose(clipFromWorld());
    const std::array<glm::vec4, 6> ownPlanes{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                                             rows[3] - rows[1], rows[3],           rows[3] - rows[2]};
    const std::array<glm::vec4, 6> boxPlanes{{{1, 0, 0, kSlack - box.low.x},
                                              {-1, 0, 0, kSlack + box.high.x},
                                              {0, 1, 0, kSlack - box.low.y},
                                              {0, -1, 0, kSlack + box.high.y},
                                              {0, 0, 1, kSlack - box.low.z},
                                              {0, 0, -1, kSlack + box.high.z}}};
    const float half = reach * camera.slope();
    const glm::mat4 worldFromView = camera.worldFromView();
    std::array<glm::vec3, 8> ownCorners = Aabb{{-half, -half, -reach}, {half, half, 0}}.corners();
    for (glm::vec3& corner : ownCorners)
        corner = corner.z == 0 ? camera.roundedEye() : glm::vec3(worldFromView * glm::vec4(corner, 1));
    includeClippedEdges(bounds, box.corners(), ownPlanes);
    includeClippedEdges(bounds, ownCorners, boxPlanes);
    return bounds;
}

/// A conservative cone-box test: sphere-cone tests on the bounding sphere, then on 4x4x4 spheres that cover the box.
bool SpotFrustum::mayTouch(const Box& box) const {
    const float angle = glm::radians(camera.fov) / 2;
    const glm::vec3 axis = camera.forward();
    const auto touchesBall = [&](glm::vec3 centre, float radius) {
        const float along = glm::dot(centre - camera.roundedEye(), axis);
        const float aside = glm::distance(centre, camera.roundedEye() + along * axis);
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

}  // namespace core
