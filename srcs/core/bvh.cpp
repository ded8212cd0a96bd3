#include "core/bvh.hpp"

namespace core {
namespace {

constexpr int kBins = 16;

/// Some triangles, and their bounds.
struct Group {
    Aabb box;
    float count = 0;

    void add(const Group& other) {
        box = {glm::min(box.low, other.box.low), glm::max(box.high, other.box.high)};
        count += other.count;
    }
    /// Half the surface of its box, in proportion to which a random ray meets it.
    float area() const {
        const glm::vec3 sides = count > 0 ? box.high - box.low : glm::vec3(0);
        return glm::dot(sides, glm::vec3(sides.y, sides.z, sides.x));
    }
};

struct Split {
    float cost = std::numeric_limits<float>::max();
    int axis = 0;
    int lastBin = 0;  ///< of the first child
};

int binOf(const Aabb& box, const Aabb& centres, int axis) {
    const float share = (box.centre()[axis] - centres.low[axis]) / (centres.high[axis] - centres.low[axis]);
    return share > 0 ? std::min(static_cast<int>(share * kBins), kBins - 1) : 0;
}

/// Only every `step`th triangle is binned, unless those all fall into one bin.
Split cheapestSplit(std::span<const uint32_t> all, const std::vector<Aabb>& boxes, const Aabb& centres, size_t step) {
    Split best;
    for (int axis = 0; axis < 3; ++axis) {
        std::array<Group, kBins> bins;
        for (size_t i = 0; i < all.size(); i += step)
            bins.at(binOf(boxes[all[i]], centres, axis)).add({boxes[all[i]], static_cast<float>(step)});
        std::array<Group, kBins> above = bins;
        for (int bin = kBins - 2; bin >= 0; --bin) above.at(bin).add(above.at(bin + 1));
        Group below;
        for (int bin = 0; bin + 1 < kBins; ++bin) {
            below.add(bins.at(bin));
            const Group& rest = above.at(bin + 1);
            const float cost = below.area() * below.count + rest.area() * rest.count;
            if (below.count > 0 && rest.count > 0 && cost < best.cost) best = {cost, axis, bin};
        }
    }
    return best.cost == Split().cost && step > 1 ? cheapestSplit(all, boxes, centres, 1) : best;
}

struct Builder {
    Bvh& tree;
    const std::vector<Aabb>& boxes;
    uint32_t leafSize;

    void grow(uint32_t first, uint32_t count, int depth) {
        constexpr int kDeepest = 100;
        const std::span numbers(&tree.order[first], count);
        Group all;
        Aabb centres;
        for (const uint32_t number : numbers) {
            all.add({boxes[number], 1});
            centres.include(boxes[number].centre());
        }
        const size_t own = tree.nodes.size();
        tree.nodes.push_back({all.box, first, count});
        if (count <= leafSize || depth >= kDeepest) return;
        const Split split = cheapestSplit(numbers, boxes, centres, count / 64 + 1);
        // A box costs a ray as much as a triangle does, and a split adds two boxes.
        if (split.cost >= all.area() * (all.count - 2)) return;
        const auto second = std::ranges::partition(
            numbers, [&](uint32_t number) { return binOf(boxes[number], centres, split.axis) <= split.lastBin; });
        const auto below = static_cast<uint32_t>(second.begin() - numbers.begin());
        grow(first, below, depth + 1);
        tree.nodes[own].secondChild = static_cast<uint32_t>(tree.nodes.size());
        tree.nodes[own].axis = split.axis;
        grow(first + below, count - below, depth + 1);
    }
};

glm::vec3 nearestOnEdge(glm::vec3 point, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 edge = to - from;
    return from + edge * glm::clamp(glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1e-30F), 0.F, 1.F);
}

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

Bvh Bvh::over(uint32_t count, const Corners& cornersOf, uint32_t leafSize) {
    std::vector<Aabb> boxes(count);
    for (uint32_t number = 0; number < count; ++number) {
        for (const glm::vec3 corner : cornersOf(number)) boxes[number].include(corner);
    }
    Bvh tree{{}, std::vector<uint32_t>(count)};
    std::iota(tree.order.begin(), tree.order.end(), 0);
    if (count > 0) Builder{tree, boxes, leafSize}.grow(0, count, 0);
    return tree;
}

std::optional<Triangle> Bvh::nearest(glm::vec3 point, float reach, const Corners& cornersOf) const {
    const auto distanceTo = [&](uint32_t node) {
        return glm::distance(point, glm::clamp(point, nodes[node].box.low, nodes[node].box.high));
    };
    std::optional<Triangle> found;
    for (std::vector<uint32_t> waiting(nodes.empty() ? 0 : 1, 0); !waiting.empty();) {
        const uint32_t node = waiting.back();
        waiting.pop_back();
        if (distanceTo(node) >= reach) continue;
        if (const uint32_t second = nodes[node].secondChild; second != 0) {
            const bool secondIsNearer = distanceTo(second) < distanceTo(node + 1);
            waiting.insert(waiting.end(), {secondIsNearer ? node + 1 : second, secondIsNearer ? second : node + 1});
            continue;
        }
        for (const uint32_t number : trianglesOf(nodes[node])) {
            const Triangle corners = cornersOf(number);
            const float distance = glm::distance(point, nearestOnTriangle(point, corners));
            if (distance < reach) found = corners;
            reach = std::min(reach, distance);
        }
    }
    return found;
}

}  // namespace core
