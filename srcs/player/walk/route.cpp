#include "player/walk/route.hpp"

#include <queue>

#include "player/walk/collision.hpp"

namespace player {
namespace {

constexpr float kCell = 0.25F;
constexpr float kWall = 1e9;
constexpr float kWidestDetour = 14;

using Cell = std::pair<int, int>;

Cell cellOf(glm::vec3 point) { return {std::lround(point.x / kCell), std::lround(point.z / kCell)}; }
glm::vec3 middleOf(Cell cell) { return glm::vec3(cell.first, show::kEyeHeight / kCell, cell.second) * kCell; }

/// The path search's cost grid over the floor. Each cell's cost is computed on first use.
class CostMap {
public:
    CostMap(const core::Aabb& region, const show::Show& show) : region_(region), hall_(show.hall) {
        for (const show::Exhibit& exhibit : show.exhibits) {
            if (!exhibit.hangs() && exhibit.footprint().overlaps(region)) works_.push_back(exhibit.box);
        }
    }

    float costOf(Cell cell) {
        const auto [entry, isNew] = costs_.try_emplace(cell, 1);
        if (!isNew) return entry->second;
        const glm::vec3 point = middleOf(cell);
        const glm::vec3 push = obstaclesNear(cell).pushOut(point, kWide);
        const float toWall = kWide - glm::length(push);
        if (toWall < 0.3F || !region_.contains({point, point})) return entry->second = kWall;
        float toWork = kWide;
        for (const core::Box& box : works_) toWork = std::min(toWork, box.distanceTo(point));
        return entry->second = toWork < 0.2F ? 40.F : std::min(toWall, toWork) < 0.9F * kWide ? 4.F : 1.F;
    }

private:
    static constexpr float kWide = 0.7F;

    const Obstacles& obstaclesNear(Cell cell) {
        const Cell block(cell.first & ~15, cell.second & ~15);
        const glm::vec3 low = middleOf(block);
        const core::Aabb around{low - glm::vec3(kWide, 0.4F, kWide),
                                low + glm::vec3(16 * kCell + kWide, 0.4F, 16 * kCell + kWide)};
        return blocks_.try_emplace(block, hall_, around).first->second;
    }

    core::Aabb region_;
    const show::Hall& hall_;
    std::vector<core::Box> works_;
    std::map<Cell, Obstacles> blocks_;
    std::map<Cell, float> costs_;
};

/// An A* search, from the goal backwards. Empty if there is no path.
std::vector<glm::vec3> cheapestWay(Cell start, Cell goal, CostMap& costs) {
    std::map<Cell, std::pair<float, Cell>> reached{{goal, {0.F, goal}}};
    std::priority_queue<std::pair<float, Cell>> open;
    for (open.emplace(0, goal); !open.empty() && !reached.contains(start);) {
        const Cell cell = open.top().second;
        open.pop();
        for (int i = 0; i < 9; ++i) {
            const Cell next(cell.first + i % 3 - 1, cell.second + i / 3 - 1);
            const float cost = reached[cell].first + costs.costOf(next) * glm::distance(middleOf(cell), middleOf(next));
            const auto known = reached.find(next);
            if (costs.costOf(next) == kWall || (known != reached.end() && known->second.first <= cost)) continue;
            reached[next] = {cost, cell};
            open.emplace(-cost - glm::distance(middleOf(next), middleOf(start)), next);
        }
    }
    if (!reached.contains(start)) return {};
    std::vector<glm::vec3> way{middleOf(start)};
    for (Cell cell = start; cell != goal;) way.push_back(middleOf(cell = reached[cell].second));
    if (start == goal) way.push_back(way[0]);
    return way;
}

/// Laplacian smoothing, in which no point moves to a costlier cell. The last rounds relax that, to round the corners.
void tighten(std::vector<glm::vec3>& way, CostMap& costs) {
    for (int roundsLeft = 80; roundsLeft > 0; --roundsLeft) {
        for (size_t i = 1; i + 1 < way.size(); ++i) {
            const glm::vec3 between = (way[i - 1] + way[i + 1]) / 2.F;
            const float dearest = std::max(costs.costOf(cellOf(way[i])), roundsLeft > 6 ? 1.F : 4.F);
            if (costs.costOf(cellOf(between)) <= dearest) way[i] = between;
        }
    }
}

}  // namespace

Route::Route(glm::vec3 from, glm::vec3 to, const show::Show& show) {
    CostMap costs({glm::min(from, to) - kWidestDetour, glm::max(from, to) + kWidestDetour}, show);
    if (costs.costOf(cellOf(from)) != kWall && costs.costOf(cellOf(to)) != kWall)
        points_ = cheapestWay(cellOf(from), cellOf(to), costs);
    if (points_.empty()) return;
    points_.front() = from;
    points_.back() = to;
    tighten(points_, costs);
    for (size_t i = 1; i < points_.size(); ++i) {
        points_[i].y = glm::mix(from.y, to.y, static_cast<float>(i) / static_cast<float>(points_.size() - 1));
        lengths_.push_back(lengths_.back() + glm::distance(points_[i - 1], points_[i]));
    }
}

glm::vec3 Route::at(float share) const {
    const float along = share * length();
    const size_t next = std::upper_bound(lengths_.begin() + 1, lengths_.end() - 1, along) - lengths_.begin();
    return glm::mix(points_[next - 1], points_[next],
                    (along - lengths_[next - 1]) / (lengths_[next] - lengths_[next - 1] + 1e-9F));
}

}  // namespace player
