#include "scene/geometry/triangle_tree.hpp"

#include <algorithm>
#include <numeric>

namespace scene {
namespace {

constexpr size_t kLeafSize = 16;

glm::vec3 nearestOnEdge(glm::vec3 point, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 edge = to - from;
    return from + edge * glm::clamp(glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1e-30F), 0.F, 1.F);
}

/// Splits at the median along the longest side.
void grow(std::vector<TriangleTree::Node>& nodes, std::span<uint32_t> numbers, const std::vector<Aabb>& boxes) {
    Aabb aabb;
    for (const uint32_t number : numbers)
        aabb = {glm::min(aabb.low, boxes[number].low), glm::max(aabb.high, boxes[number].high)};
    const size_t own = nodes.size();
    nodes.push_back({aabb});
    if (numbers.size() <= kLeafSize) return;
    const glm::vec3 sides = aabb.high - aabb.low;
    const int axis = sides.x >= std::max(sides.y, sides.z) ? 0 : sides.y >= sides.z ? 1 : 2;
    const size_t half = numbers.size() / 2;
    std::ranges::nth_element(numbers, numbers.subspan(half).begin(), {},
                             [&](uint32_t number) { return boxes[number].low[axis] + boxes[number].high[axis]; });
    grow(nodes, numbers.first(half), boxes);
    nodes[own].secondChild = static_cast<uint32_t>(nodes.size());
    grow(nodes, numbers.subspan(half), boxes);
}

struct Search {
    const TriangleTree& tree;
    const TriangleTree::Corners& cornersOf;
    glm::vec3 point;
    float reach;
    std::optional<Triangle> found{};

    float distanceTo(size_t node) const {
        return glm::distance(point, glm::clamp(point, tree.nodes[node].aabb.low, tree.nodes[node].aabb.high));
    }

    void visit(size_t node, std::span<const uint32_t> numbers) {
        if (distanceTo(node) >= reach) return;
        if (const size_t second = tree.nodes[node].secondChild; second != 0) {
            const bool secondIsNearer = distanceTo(second) < distanceTo(node + 1);
            if (secondIsNearer) visit(second, numbers.subspan(numbers.size() / 2));
            visit(node + 1, numbers.first(numbers.size() / 2));
            if (!secondIsNearer) visit(second, numbers.subspan(numbers.size() / 2));
            return;
        }
        for (const uint32_t number : numbers) {
            const Triangle corners = cornersOf(number);
            const float distance = glm::distance(point, nearestOnTriangle(point, corners));
            if (distance < reach) found = corners;
            reach = std::min(reach, distance);
        }
    }
};

}  // namespace

glm::vec3 nearestOnTriangle(glm::vec3 point, const Triangle& corners) {
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    bool overFace = glm::dot(normal, normal) > 1e-30F;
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

TriangleTree TriangleTree::over(uint32_t count, const Corners& cornersOf) {
    std::vector<Aabb> boxes(count);
    for (uint32_t number = 0; number < count; ++number) {
        for (const glm::vec3 corner : cornersOf(number)) boxes[number].include(corner);
    }
    TriangleTree tree{{}, std::vector<uint32_t>(count)};
    std::iota(tree.order.begin(), tree.order.end(), 0);
    grow(tree.nodes, tree.order, boxes);
    return tree;
}

std::optional<Triangle> TriangleTree::nearest(glm::vec3 point, float reach, const Corners& cornersOf) const {
    Search search{*this, cornersOf, point, reach};
    if (!order.empty()) search.visit(0, order);
    return search.found;
}

}  // namespace scene
