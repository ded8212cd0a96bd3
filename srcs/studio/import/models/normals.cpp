#include "studio/import/models/normals.hpp"

#include <bit>

namespace studio {
namespace {

constexpr size_t kMostCompared = 64;
constexpr float kSharpestSmoothEdge = 0.7F;  // the cosine of about 45 degrees

/// Zero for a triangle without area.
std::vector<glm::vec3> faceNormals(const show::Mesh& mesh) {
    std::vector<glm::vec3> normals;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](size_t i) { return glm::dvec3(mesh.vertices[mesh.indices[first + i]].position); };
        const glm::dvec3 across = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        normals.emplace_back(glm::length(across) > 0 ? glm::normalize(across) : across);
    }
    return normals;
}

void giveNormal(show::Mesh& mesh, size_t corner, glm::vec3 normal) {
    uint32_t& index = mesh.indices[corner];
    const show::Vertex vertex = mesh.vertices[index];
    if (vertex.normal != glm::vec3(0) && vertex.normal != normal) {
        index = static_cast<uint32_t>(mesh.vertices.size());
        mesh.vertices.push_back(vertex);
    }
    mesh.vertices[index].normal = normal;
}

}  // namespace

void computeNormals(show::Mesh& mesh) {
    const std::vector<glm::vec3> faces = faceNormals(mesh);
    const auto placeOf = [&](uint32_t corner) {
        return std::bit_cast<std::array<uint32_t, 3>>(mesh.vertices[mesh.indices[corner]].position + 0.F);  // -0 to +0
    };
    std::vector<uint32_t> corners(mesh.indices.size());
    std::iota(corners.begin(), corners.end(), 0);
    std::ranges::sort(corners, {}, placeOf);

    for (auto first = corners.begin(); first != corners.end();) {
        const auto last = std::find_if(first, corners.end(), [&](uint32_t c) { return placeOf(c) != placeOf(*first); });
        const std::span meeting(first, last);
        // Where thousands of faces share a vertex, only a sample is averaged: comparing all pairs would take minutes.
        const size_t stride = 1 + meeting.size() / kMostCompared;
        for (const uint32_t corner : meeting) {
            const glm::vec3 own = faces[corner / 3];
            glm::vec3 sum(0);
            for (size_t i = 0; i < meeting.size(); i += stride) {
                if (const glm::vec3 other = faces[meeting[i] / 3]; glm::dot(own, other) > kSharpestSmoothEdge)
                    sum += other;
            }
            if (own != glm::vec3(0)) giveNormal(mesh, corner, sum == glm::vec3(0) ? own : glm::normalize(sum));
        }
        first = last;
    }
}

}  // namespace studio
