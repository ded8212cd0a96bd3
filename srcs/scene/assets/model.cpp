#include "scene/assets/model.hpp"

namespace scene {

void Model::add(Mesh mesh, const glm::mat4& placement) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = placement * glm::vec4(vertex.position, 1);
        vertex.normal = glm::mat3(placement) * vertex.normal;
        aabb.include(vertex.position);
    }
    meshes.push_back(std::move(mesh));
}

}  // namespace scene
