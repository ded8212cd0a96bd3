#include "studio/layout/placard_places.hpp"

#include "show/hall.hpp"
#include "studio/layout/furniture.hpp"

namespace studio {
namespace {

/// How much nearer a point on the floor is to that work than to any other standing one. Below 0 in a wall.
float ownership(glm::vec3 point, const Exhibit& exhibit, Neighbours room, const core::Aabb& inside) {
    constexpr float kPlain = 0.4F;  // metres, beyond which one place is as good as another
    if (!inside.contains(core::Aabb::around(point + core::kUp, glm::vec3(0.25F)))) return -1e3F;
    const auto distanceTo = [&](const Exhibit& work) {
        const glm::vec3 away = point - work.box.centre;
        return std::hypot(away.x, away.z) - work.box.halfSize.x * work.box.scale;
    };
    float least = kPlain;
    for (const Exhibit* other : room) {
        const bool stacked =
            glm::distance(other->box.centre * glm::vec3(1, 0, 1), exhibit.box.centre * glm::vec3(1, 0, 1)) < 0.1F;
        if (!other->hangs() && !stacked) least = std::min(least, distanceTo(*other) - distanceTo(exhibit));
    }
    return least;
}

}  // namespace

float placardScale(const Exhibit& exhibit) {
    return exhibit.hints.placardWidth ? *exhibit.hints.placardWidth / (2 * show::kPlacardHalfSize.x) : 1;
}

glm::mat4 lecternPlacement(const Exhibit& exhibit, Neighbours room, const core::Aabb& inside) {
    const glm::vec3 half = exhibit.box.halfSize * exhibit.box.scale;
    const glm::vec3 foot = exhibit.box.centre * glm::vec3(1, 0, 1);
    const glm::vec3 toViewer = exhibit.viewpoint - foot;
    const glm::mat4 facing = glm::translate(foot) * glm::rotate(std::atan2(toViewer.x, toViewer.z), core::kUp);
    if (const auto at = exhibit.hints.placardAt) {
        const glm::vec3 place =
            exhibit.box.toWorld(glm::vec3(at->x, 0, at->y) / exhibit.box.scale) * glm::vec3(1, 0, 1);
        // Beside a viewpoint that is close, it must turn to the visitor to be read.
        const glm::vec3 way = exhibit.hints.viewpoint ? exhibit.viewpoint - place : toViewer;
        return glm::translate(place) * glm::rotate(std::atan2(way.x, way.z), core::kUp);
    }
    // The first choice is away from the aisle; or, for a work in the aisle, out of the way to it.
    const float outside = (foot.x > 0) == (std::abs(foot.x) > 1) ? 1 : -1;
    const float clear = std::hypot(half.x, half.z);
    const float aside = outside * (0.45F * clear + 0.2F);
    const std::array places{glm::translate(facing, {aside, 0, 0.95F * clear}),
                            glm::translate(facing, {-aside, 0, 0.95F * clear}),
                            glm::translate(facing, {0, 0, clear + 0.2F})};
    return *std::ranges::max_element(
        places, {}, [&](const glm::mat4& place) { return ownership(place[3], exhibit, room, inside); });
}

glm::vec2 placardOffset(const Exhibit& exhibit, Neighbours room, const core::Aabb& inside) {
    if (exhibit.hints.placardAt) return *exhibit.hints.placardAt;
    const core::Box& box = exhibit.box;
    const glm::vec2 half = placardScale(exhibit) * show::kPlacardHalfSize;
    const glm::vec2 clear = glm::vec2(box.halfSize * box.scale) + kFrameWidth + half + 0.1F;
    const glm::vec2 right(clear.x, 1.45F - box.centre.y);
    const glm::vec2 level(0, box.centre.y > clear.y + 0.4F ? -clear.y : clear.y);
    // Beside it, at the height of the eyes; or under it, where a corner or a doorway leaves no space.
    const bool squeezed = std::abs(std::remainder(box.turn, 180.F)) < 1 && std::abs(box.centre.x) > 2;
    const std::array places{squeezed ? level : right, level, right * glm::vec2(-1, 1), right, glm::vec2(0, clear.y)};

    const auto isFree = [&](glm::vec2 offset) {
        const auto around = [&](glm::vec2 margin) {
            return core::Box{{half + margin, 0.01F}, box.toWorld(glm::vec3(offset, 0) / box.scale), box.turn}.inWorld();
        };
        const core::Aabb wide = around(glm::vec2(kFrameWidth + 0.15F, kFrameWidth));
        return inside.contains(around(glm::vec2(0))) && std::ranges::none_of(room, [&](const Exhibit* other) {
                   return other != &exhibit && other->hangs() && other->box.inWorld().overlaps(wide);
               });
    };
    const auto* found = std::ranges::find_if(places, isFree);
    return found == places.end() ? places[0] : *found;
}

}  // namespace studio
