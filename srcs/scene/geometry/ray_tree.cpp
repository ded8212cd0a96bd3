#include "scene/geometry/ray_tree.hpp"

#include <algorithm>
#include <numeric>

namespace scene {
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

Split cheapestSplit(std::span<const uint32_t> numbers, const std::vector<Aabb>& boxes, const Aabb& centres) {
    Split best;
    for (int axis = 0; axis < 3; ++axis) {
        std::array<Group, kBins> bins;
        for (const uint32_t number : numbers) bins.at(binOf(boxes[number], centres, axis)).add({boxes[number], 1});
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
    return best;
}

}  // namespace

RayTree::RayTree(std::span<const Triangle> triangles) : order_(triangles.size()) {
    std::vector<Aabb> boxes(triangles.size());
    for (size_t i = 0; i < triangles.size(); ++i) {
        for (const glm::vec3 corner : triangles[i]) boxes[i].include(corner);
    }
    std::iota(order_.begin(), order_.end(), 0);
    if (!order_.empty()) grow(0, static_cast<uint32_t>(order_.size()), boxes, 0);
}

void RayTree::grow(uint32_t first, uint32_t count, const std::vector<Aabb>& boxes, int depth) {
    constexpr int kDeepest = 100;
    const std::span numbers(&order_[first], count);
    Group all;
    Aabb centres;
    for (const uint32_t number : numbers) {
        all.add({boxes[number], 1});
        centres.include(boxes[number].centre());
    }
    const size_t own = nodes_.size();
    nodes_.push_back({all.box, first, count});

    // A box costs a ray as much as a triangle does, and a split adds two boxes.
    const Split split = count > 2 && depth < kDeepest ? cheapestSplit(numbers, boxes, centres) : Split();
    if (split.cost >= all.area() * (all.count - 2)) return;
    const auto second = std::ranges::partition(
        numbers, [&](uint32_t number) { return binOf(boxes[number], centres, split.axis) <= split.lastBin; });
    const auto below = static_cast<uint32_t>(second.begin() - numbers.begin());
    grow(first, below, boxes, depth + 1);
    nodes_[own].secondChild = static_cast<uint32_t>(nodes_.size());
    nodes_[own].axis = split.axis;
    grow(first + below, count - below, boxes, depth + 1);
}

std::vector<RayTree::Entry> RayTree::threaded(glm::bvec3 negative) const {
    std::vector<Entry> entries;
    entries.reserve(nodes_.size() + order_.size());
    if (!nodes_.empty()) thread(0, negative, entries);
    return entries;
}

void RayTree::thread(uint32_t node, glm::bvec3 negative, std::vector<Entry>& entries) const {
    const Node& at = nodes_[node];
    const size_t own = entries.size();
    entries.push_back({at.box});
    if (at.secondChild == 0) {
        for (const uint32_t number : std::span(&order_[at.first], at.count)) entries.push_back({{}, 0, number});
    } else {
        thread(negative[at.axis] ? at.secondChild : node + 1, negative, entries);
        thread(negative[at.axis] ? node + 1 : at.secondChild, negative, entries);
    }
    entries[own].skip = static_cast<uint32_t>(entries.size());
}

}  // namespace scene
