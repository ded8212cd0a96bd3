#include "show/model.hpp"

namespace show {

std::array<glm::vec4, 2> Mapping::packed() const {
    const glm::mat2x3 rows = glm::transpose(transform);
    return {{{rows[0], secondSet ? 1 : 0},
             {rows[1], static_cast<int>(wrap[0]) + 3 * static_cast<int>(wrap[1]) + (nearest ? 9 : 0)}}};
}

core::Triangle Mesh::triangle(uint32_t number) const {
    const size_t first = size_t{3} * number;
    return {vertices[indices[first]].position, vertices[indices[first + 1]].position,
            vertices[indices[first + 2]].position};
}

void Mesh::buildTree() {
    tree = core::Bvh::over(static_cast<uint32_t>(indices.size() / 3), std::bind_front(&Mesh::triangle, this), 16);
}

void Model::add(Mesh mesh, const glm::mat4& placement) {
    mesh.aabb = {};
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = placement * glm::vec4(vertex.position, 1);
        vertex.normal = glm::mat3(placement) * vertex.normal;
        aabb.include(vertex.position);
        mesh.aabb.include(vertex.position);
    }
    meshes.push_back(std::move(mesh));
}

void Model::join(Mesh mesh, const glm::mat4& placement) {
    add(std::move(mesh), placement);
    if (meshes.size() < 2 || meshes.end()[-2].material.name != meshes.back().material.name) return;
    Mesh& whole = meshes.end()[-2];
    const Mesh& part = meshes.back();
    for (const uint32_t index : part.indices)
        whole.indices.push_back(index + static_cast<uint32_t>(whole.vertices.size()));
    whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
    whole.aabb.include(part.aabb.low);
    whole.aabb.include(part.aabb.high);
    meshes.pop_back();
}

std::set<std::filesystem::path> Model::filesNamed() const {
    std::set<std::filesystem::path> all = files;
    for (const TextureName& texture : textures) {
        if (!texture.file.empty()) all.insert(texture.file);
    }
    return all;
}

}  // namespace show
