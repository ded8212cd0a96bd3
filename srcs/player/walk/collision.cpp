#include "player/walk/collision.hpp"

namespace player {
namespace {

core::Triangle transformed(core::Triangle corners, const glm::mat4& transform) {
    for (glm::vec3& corner : corners) corner = transform * glm::vec4(corner, 1);
    return corners;
}

glm::vec3 pushFrom(const core::Triangle& triangle, glm::vec3 centre, float radius) {
    const glm::vec3 away = centre - core::nearestOnTriangle(centre, triangle);
    const float distance = glm::length(away);
    const glm::vec3 way = distance > 0 ? away : glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    return distance >= radius || way == glm::vec3(0) ? glm::vec3(0) : glm::normalize(way) * (radius - distance);
}

}  // namespace

Obstacles::Obstacles(const show::Hall& hall, const core::Aabb& region) {
    for (const show::Prop& prop : hall.props) {
        if (!prop.aabb().overlaps(region)) continue;
        if (prop.role == show::Prop::Role::Work) {
            models_.push_back(&prop);
            continue;
        }
        for (const show::Mesh& mesh : prop.model->meshes) {
            for (uint32_t number = 0; number < mesh.indices.size() / 3; ++number) {
                const core::Triangle corners = transformed(mesh.triangle(number), prop.worldFromModel);
                core::Aabb aabb;
                for (const glm::vec3 corner : corners) aabb.include(corner);
                if (aabb.overlaps(region)) triangles_.push_back(corners);
            }
        }
    }
}

glm::vec3 Obstacles::pushOut(glm::vec3 centre, float radius, float radiusAtModels) const {
    glm::vec3 greatest(0);
    const auto weigh = [&](glm::vec3 push) {
        greatest = glm::dot(push, push) > glm::dot(greatest, greatest) ? push : greatest;
    };
    for (const core::Triangle& triangle : triangles_) weigh(pushFrom(triangle, centre, radius));
    for (const show::Prop* prop : models_) {
        const glm::vec3 inModel = glm::inverse(glm::dmat4(prop->worldFromModel)) * glm::dvec4(centre, 1);
        const float reach = radiusAtModels / glm::length(glm::vec3(prop->worldFromModel[0]));
        for (const show::Mesh& mesh : prop->model->meshes) {
            if (const auto nearest = mesh.tree.nearest(inModel, reach, std::bind_front(&show::Mesh::triangle, &mesh)))
                weigh(pushFrom(transformed(*nearest, prop->worldFromModel), centre, radiusAtModels));
        }
    }
    return greatest;
}

}  // namespace player
