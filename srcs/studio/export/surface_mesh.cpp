#include "studio/export/surface_mesh.hpp"

#include <unordered_map>

namespace studio {
namespace {

/// The signed volume of the tetrahedron between the triangle and the origin.
double signedVolume(const SurfaceMesh& mesh, glm::uvec3 triangle) {
    return glm::determinant(glm::dmat3(mesh.points[triangle.x], mesh.points[triangle.y], mesh.points[triangle.z])) / 6;
}

}  // namespace

double SurfaceMesh::volume() const {
    double sum = 0;
    for (const glm::uvec3 triangle : triangles) sum += signedVolume(*this, triangle);
    return sum;
}

Pieces::Pieces(const SurfaceMesh& mesh) : parents_(mesh.points.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
    const auto join = [&](uint32_t first, uint32_t second) {
        const auto [low, high] = std::minmax({rootOf(first), rootOf(second)});
        parents_[high] = low;
    };
    for (const glm::uvec3 triangle : mesh.triangles) {
        join(triangle.x, triangle.y);
        join(triangle.x, triangle.z);
    }
    for (const glm::uvec2 tie : mesh.ties) join(tie.x, tie.y);

    std::unordered_map<uint32_t, double> volumes;
    for (const glm::uvec3 triangle : mesh.triangles) volumes[rootOf(triangle.x)] += signedVolume(mesh, triangle);
    count_ = volumes.size();
    std::pair<double, uint32_t> most(-1, 0);
    for (const auto& [root, volume] : volumes) most = std::max(most, {volume, root});
    largest_ = most.second;
    share_ = most.first / mesh.volume();
}

uint32_t Pieces::rootOf(uint32_t point) {
    while (parents_[point] != point) point = parents_[point] = parents_[parents_[point]];
    return point;
}

void Pieces::keepLargest(SurfaceMesh& mesh) {
    std::erase_if(mesh.triangles, [&](glm::uvec3 triangle) { return rootOf(triangle.x) != largest_; });
    std::vector<uint32_t> renumbered(mesh.points.size());
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mesh.points.size(); ++i) {
        if (rootOf(i) == largest_) mesh.points[renumbered[i] = kept++] = mesh.points[i];
    }
    mesh.points.resize(kept);
    for (glm::uvec3& triangle : mesh.triangles)
        triangle = {renumbered[triangle.x], renumbered[triangle.y], renumbered[triangle.z]};
    mesh.ties = {};
}

}  // namespace studio
