#include "scene/navigation/collision.hpp"

namespace scene {
namespace {

glm::vec3 nearestOnEdge(glm::vec3 point, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 edge = to - from;
    return from + edge * glm::clamp(glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1e-12F), 0.F, 1.F);
}

glm::vec3 nearestOnTriangle(glm::vec3 point, const std::array<glm::vec3, 3>& corners) {
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    bool overFace = glm::dot(normal, normal) > 1e-14F;
    glm::vec3 nearest = corners[0];
    for (size_t i = 0; i < 3; ++i) {
        const glm::vec3 from = corners[i];
        const glm::vec3 to = corners[(i + 1) % 3];
        overFace = overFace && glm::dot(glm::cross(to - from, point - from), normal) >= 0;
        const glm::vec3 candidate = nearestOnEdge(point, from, to);
        if (glm::distance(point, candidate) < glm::distance(point, nearest)) nearest = candidate;
    }
    return overFace ? point - normal * glm::dot(point - corners[0], normal) / glm::dot(normal, normal) : nearest;
}

}  // namespace

Obstacles::Obstacles(const Hall& hall, const Aabb& region) {
    for (const Prop& prop : hall.props) {
        if (prop.role == Prop::Role::Work || !prop.aabb().overlaps(region)) continue;
        for (const Mesh& mesh : prop.model->meshes) {
            for (size_t first = 0; first < mesh.indices.size(); first += 3) {
                std::array<glm::vec3, 3> corners{};
                Aabb aabb;
                for (size_t i = 0; i < 3; ++i) {
                    corners[i] = prop.worldFromModel * glm::vec4(mesh.vertices[mesh.indices[first + i]].position, 1);
                    aabb.include(corners[i]);
                }
                if (aabb.overlaps(region)) triangles_.push_back(corners);
            }
        }
    }
}

glm::vec3 Obstacles::pushOut(glm::vec3 centre, float radius) const {
    glm::vec3 push(0);
    float closest = radius;
    for (const auto& triangle : triangles_) {
        const glm::vec3 away = centre - nearestOnTriangle(centre, triangle);
        const float distance = glm::length(away);
        const glm::vec3 way = distance > 0 ? away : glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        if (distance >= closest || way == glm::vec3(0)) continue;
        closest = distance;
        push = glm::normalize(way) * (radius - distance);
    }
    return push;
}

}  // namespace scene
