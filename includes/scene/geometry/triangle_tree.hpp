// A bounding volume hierarchy over triangles, for finding the one nearest to a point.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "scene/geometry/box.hpp"

namespace scene {

using Triangle = std::array<glm::vec3, 3>;

glm::vec3 nearestOnTriangle(glm::vec3 point, const Triangle& corners);

/// It holds only the triangles' numbers, and asks for their corners.
struct TriangleTree {
    using Corners = std::function<Triangle(uint32_t number)>;

    /// A node's first child follows it, and has the first half of its triangles.
    struct Node {
        Aabb aabb;
        uint32_t secondChild = 0;  ///< 0 for a leaf
    };

    std::vector<Node> nodes;
    std::vector<uint32_t> order;

    static TriangleTree over(uint32_t count, const Corners& cornersOf);
    /// None if no triangle is within reach.
    std::optional<Triangle> nearest(glm::vec3 point, float reach, const Corners& cornersOf) const;
};

}  // namespace scene
