// The closed surface of a solid, as triangles that share their vertices.
#pragma once

#include "core/prelude.hpp"

namespace studio {

struct SurfaceMesh {
    std::vector<glm::vec3> points;
    std::vector<glm::uvec3> triangles;  ///< anticlockwise, seen from outside
    std::vector<glm::vec3> colours;     ///< in linear light: one for each point, or none
    /// Pairs of points with only the solid between them. They tie a cavity's surface to the piece that it is in.
    std::vector<glm::uvec2> ties;

    bool keepsThinParts = false;  ///< some parts were thinner than a cell, and are about one cell thick in it

    double volume() const;
};

/// The parts of a solid that do not touch each other.
class Pieces {
public:
    explicit Pieces(const SurfaceMesh& mesh);

    size_t count() const { return count_; }
    /// The largest piece's share of the whole volume.
    double shareOfLargest() const { return share_; }
    void keepLargest(SurfaceMesh& mesh);

private:
    uint32_t rootOf(uint32_t point);

    std::vector<uint32_t> parents_;  // a disjoint-set forest of the points
    size_t count_ = 0;
    uint32_t largest_ = 0;
    double share_ = 0;
};

}  // namespace studio
