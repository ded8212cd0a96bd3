#include "player/works/solid/field_grid.hpp"

namespace player {
namespace {

constexpr int kSide = FieldGrid::kSide;
constexpr int kCells = kSide * kSide * kSide;
constexpr std::array<glm::ivec3, 6> kNeighbours{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};

glm::ivec3 indexOf(int number) { return {number % kSide, number / kSide % kSide, number / (kSide * kSide)}; }
int numberOf(glm::ivec3 index) { return index.x + kSide * (index.y + kSide * index.z); }
glm::ivec3 clamped(glm::ivec3 index) { return glm::clamp(index, 0, kSide - 1); }

float quantile(std::vector<float> values, float share) {
    std::ranges::sort(values);
    return values[static_cast<size_t>(share * static_cast<float>(values.size() - 1))];
}

/// A field's scale is unknown, so a cell's distance is judged against how much it changes from cell to cell.
bool holdsSurface(const FieldGrid& grid, glm::ivec3 index, const std::optional<Ground>& ground) {
    const float distance = grid.at(index);
    const float above = ground ? grid.pointOf(index).y - ground->height : 0;
    if (distance > grid.cell() || (ground && (above <= 0 || distance > 0.8F * ground->slope * above))) return false;
    float change = 0.02F * grid.cell();
    for (const glm::ivec3 step : kNeighbours)
        change = std::max(change, std::abs(grid.at(clamped(index + step)) - distance));
    return distance <= change;
}

/// A flood fill, which takes the component's cells out of `left`.
FieldGrid::Objects componentAt(const FieldGrid& grid, int first, std::vector<bool>& left) {
    FieldGrid::Objects component;
    bool cut = false;
    left[first] = false;
    for (std::vector<int> waiting{first}; !waiting.empty(); ++component.cells) {
        const glm::ivec3 index = indexOf(waiting.back());
        waiting.pop_back();
        const glm::vec3 point = grid.pointOf(index);
        const float clear = std::max(grid.at(index), 0.F);
        component.loose.include(point);
        component.tight = {glm::min(component.tight.low, point + clear), glm::max(component.tight.high, point - clear)};
        for (const glm::ivec3 step : kNeighbours) {
            const glm::ivec3 next = clamped(index + step);
            cut = cut || next == index;
            if (!left[numberOf(next)]) continue;
            left[numberOf(next)] = false;
            waiting.push_back(numberOf(next));
        }
    }
    if (cut) component.cut = std::exchange(component.cells, 0);
    return component;
}

}  // namespace

float FieldGrid::at(glm::ivec3 index) const {
    const float distance = distances[numberOf(index)];
    return std::isnan(distance) ? 1e30F : distance;
}

/// In each column, the ground is the lowest place from which the field rises steadily.
std::optional<Ground> FieldGrid::ground() const {
    constexpr int kColumns = 4 * (kSide - 1);
    std::vector<float> heights;
    std::vector<float> slopes;
    for (int number = 0; number < kSide * kSide; ++number) {
        const int x = number % kSide;
        const int z = number / kSide;
        for (int y = 0; y + 1 < kSide && (x % (kSide - 1) == 0 || z % (kSide - 1) == 0); ++y) {
            const float distance = at({x, y, z});
            const float rise = at({x, y + 1, z}) - distance;
            const float below = y > 0 ? distance - at({x, y - 1, z}) : rise;
            if (distance < 0 || rise < 0.05F * cell() || rise > 4 * cell() || distance > 2.1F * rise) continue;
            if (below < 0.9F * rise && distance < rise && y + 2 < kSide) continue;  // it may straddle a thin sheet
            heights.push_back(pointOf({x, y, z}).y - distance / rise * cell());
            slopes.push_back(rise / cell());
            break;
        }
    }
    if (std::ssize(heights) < kColumns * 8 / 10) return std::nullopt;
    const float top = quantile(heights, 0.85F);
    const float roughness = top - quantile(heights, 0.15F);
    if (roughness > 0.4F * cell()) return std::nullopt;
    return Ground{top + 0.5F * roughness, roughness, quantile(slopes, 0.5F)};
}

FieldGrid::Objects FieldGrid::objectsOver(const std::optional<Ground>& ground) const {
    constexpr int kDust = 25;  // a component with so many times fewer cells than the largest is left out
    std::vector<bool> left(kCells);
    for (int number = 0; number < kCells; ++number) left[number] = holdsSurface(*this, indexOf(number), ground);
    std::vector<Objects> components;
    int largest = 0;
    for (int number = 0; number < kCells; ++number) {
        if (left[number]) largest = std::max(largest, components.emplace_back(componentAt(*this, number, left)).cells);
    }
    Objects all;
    for (const Objects& component : components) {
        all.cut += component.cut;
        if (component.cells == 0 || kDust * component.cells < largest) continue;
        all.cells += component.cells;
        all.loose.include(component.loose.low - cell());
        all.loose.include(component.loose.high + cell());
        all.tight.include(component.tight.low);
        all.tight.include(component.tight.high);
    }
    return all;
}

FieldGrid::Shares FieldGrid::shares() const {
    const auto isSolid = [&](glm::ivec3 index) { return at(clamped(index)) < 0.15F * cell(); };
    const auto share = [](bool counts, int whole) { return counts ? 1 / static_cast<float>(whole) : 0; };
    Shares shares;
    for (int number = 0; number < kCells; ++number) {
        const glm::ivec3 index = indexOf(number);
        const bool solid = isSolid(index);
        const auto differs = [&](glm::ivec3 step) { return isSolid(index + step) != solid; };
        shares.solid += share(solid, kCells);
        shares.surface += share(std::any_of(kNeighbours.begin(), kNeighbours.begin() + 3, differs), kCells);
        shares.open += share(at(index) > cell(), kCells);
    }
    shares.open /= std::max(1 - shares.solid, 1e-3F);
    for (int line = 0; line < 2 * kSide * kSide; ++line) {
        const glm::ivec3 where = indexOf(line);
        int depth = kSide - 1;
        while (depth >= 0 &&
               !isSolid(where.z == 0 ? glm::ivec3(where.x, depth, where.y) : glm::ivec3(where.x, where.y, depth)))
            --depth;
        shares.visible += share(depth >= 0 && depth < kSide - 1, 2 * kSide * kSide);
    }
    return shares;
}

float FieldGrid::steepness() const {
    std::vector<float> lengths;
    for (int number = 0; number < kCells; ++number) {
        const glm::ivec3 index = indexOf(number);
        if (at(index) <= 0 || at(index) > 4 * cell()) continue;
        glm::vec3 rise;
        for (int axis = 0; axis < 3; ++axis)
            rise[axis] = std::min(std::abs(at(clamped(index + kNeighbours[axis])) - at(index)), 10 * cell());
        lengths.push_back(glm::length(rise) / cell());
    }
    return lengths.empty() ? 1 : quantile(lengths, 0.9F);
}

}  // namespace player
