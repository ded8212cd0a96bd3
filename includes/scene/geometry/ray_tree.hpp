// A bounding volume hierarchy for tracing rays, split by the surface area heuristic, and laid out as a threaded list.
#pragma once

#include "scene/geometry/triangle_tree.hpp"

namespace scene {

class RayTree {
public:
    /// A box or a triangle. A ray that misses a box goes on at `skip`, and any other at the next entry.
    struct Entry {
        Aabb box;
        uint32_t skip = 0;
        std::optional<uint32_t> triangle{};
    };

    explicit RayTree(std::span<const Triangle> triangles);

    /// Depth first, and the nearer child first for a ray whose direction has those signs.
    std::vector<Entry> threaded(glm::bvec3 negative) const;

private:
    struct Node {
        Aabb box;
        uint32_t first = 0;  ///< of its triangles in `order_`
        uint32_t count = 0;
        uint32_t secondChild = 0;  ///< 0 for a leaf; the first child follows its parent
        int axis = 0;
    };

    void grow(uint32_t first, uint32_t count, const std::vector<Aabb>& boxes, int depth);
    void thread(uint32_t node, glm::bvec3 negative, std::vector<Entry>& entries) const;

    std::vector<Node> nodes_;
    std::vector<uint32_t> order_;
};

}  // namespace scene
