// A bounding volume hierarchy over triangles, split by the surface area heuristic. Collision searches it for the
// nearest triangle, and the path tracer flattens it for its shaders.
#pragma once

#include "core/box.hpp"

namespace core {

using Triangle = std::array<glm::vec3, 3>;

glm::vec3 nearestOnTriangle(glm::vec3 point, const Triangle& corners);

/// The hierarchy holds only the triangles' numbers, and asks for their corners.
struct Bvh {
    using Corners = std::function<Triangle(uint32_t number)>;

    struct Node {
        Aabb box;
        uint32_t first = 0;  ///< where its triangles start in `order`
        uint32_t count = 0;
        uint32_t secondChild = 0;  ///< 0 for a leaf; the first child follows its parent
        int axis = 0;              ///< along which the first child lies lower than the second
    };

    std::vector<Node> nodes;
    std::vector<uint32_t> order;

    /// A node with `leafSize` triangles or fewer is never split.
    static Bvh over(uint32_t count, const Corners& cornersOf, uint32_t leafSize);

    std::span<const uint32_t> trianglesOf(const Node& node) const { return {&order[node.first], node.count}; }
    /// The triangle nearest to the point, if any is within reach.
    std::optional<Triangle> nearest(glm::vec3 point, float reach, const Corners& cornersOf) const;
};

}  // namespace core
