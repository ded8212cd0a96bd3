#include "studio/layout/floor_plan.hpp"

#include "player/walk/collision.hpp"
#include "studio/layout/furniture.hpp"
#include "studio/layout/placing.hpp"

namespace studio {
namespace {

using Slot = FloorPlan::Slot;

constexpr float kSide = show::kRoomInside.high.x - kHangingDepth;
constexpr float kEnd = show::kRoomInside.high.z - kHangingDepth;
constexpr float kStandingRoom = 0.3F;
constexpr float kClearOfDoor = 2.75F;  // from its middle

// The pair at the front stands wide, so that the entrance sees all four, and the doorway between them.
const std::vector<Slot> kPlinths{{{-2.9F, 0.4F}}, {{2.9F, 0.4F}}, {{-1.7F, -3.3F}}, {{1.7F, -3.3F}}};
const std::vector<Slot> kWalls{{{-3.95F, -kEnd}},    {{3.95F, -kEnd}},     {{-kSide, -1.4F}, 90}, {{kSide, -1.4F}, -90},
                               {{-kSide, 3.2F}, 90}, {{kSide, 3.2F}, -90}, {{-3.95F, kEnd}, 180}, {{3.95F, kEnd}, 180}};

/// The middle of a side wall comes first. An end wall may have a doorway there.
std::vector<Slot> slotsOn(Wall wall) {
    const WallFace face(wall, show::kRoomInside);
    std::vector<Slot> slots;
    for (const float aside : face.normal.x != 0 ? std::vector{0.F, -3.7F, 3.7F} : std::vector{-3.95F, 3.95F}) {
        const glm::vec3 at = face.hanging(face.length / 2 + aside, 0);
        slots.push_back({{at.x, at.z}, face.turn});
    }
    return slots;
}

core::Aabb standingAt(glm::vec3 eye) { return core::Aabb::around(eye, {kStandingRoom, 1.3F, kStandingRoom}); }

bool clash(const Exhibit& first, const Exhibit& second) {
    return first.footprint().overlaps(second.footprint()) || first.footprint().overlaps(standingAt(second.viewpoint)) ||
           second.footprint().overlaps(standingAt(first.viewpoint));
}

/// A grid over the floor, from the entrance onwards.
std::vector<Slot> slotsIn(const core::Aabb& hall, glm::vec3 entrance) {
    constexpr int kHalfCount = 40;
    constexpr float kSpacing = 1;
    std::vector<Slot> slots;
    for (int x = -kHalfCount; x <= kHalfCount; ++x) {
        for (int z = -kHalfCount; z <= kHalfCount; ++z) {
            const glm::vec3 at = glm::vec3(entrance.x, show::kEyeHeight, entrance.z) + glm::vec3(x, 0, z) * kSpacing;
            if (hall.contains({at, at}) && glm::distance(at, entrance) > 3) slots.push_back({{at.x, at.z}});
        }
    }
    const glm::vec2 ahead(entrance.x, entrance.z - 4);
    std::ranges::sort(
        slots, {}, [&](const Slot& slot) { return std::tuple(glm::distance(slot.at, ahead), slot.at.x, slot.at.y); });
    return slots;
}

}  // namespace

void FloorPlan::putFixed(Exhibit& exhibit) {
    const Place place = fixedPlace(exhibit, exhibit.hints, gallery_);
    exhibit.box = place.box;
    exhibit.room = place.room;
    stage_(exhibit);
    rooms_[exhibit.room].push_back(&exhibit);
}

void FloorPlan::place(Exhibit& exhibit) {
    const bool asks = exhibit.hints.room || exhibit.hints.wall;
    int& firstWithSpace = firstWithSpace_.at(exhibit.hangs() ? 1 : 0);
    const int first = gallery_.ownHall ? 0 : exhibit.hints.room.value_or(asks ? 1 : firstWithSpace + 1) - 1;
    for (int room = first;; ++room) {
        const bool empty = rooms_[room].empty();
        if (std::ranges::any_of(slotsFor(exhibit, empty), [&](const Slot& slot) { return tryAt(exhibit, room, slot); }))
            return;
        if (empty || gallery_.ownHall) {
            throw core::Error(exhibit.hints.where,
                              "the hall has no space for this work; give it a smaller size, or a position");
        }
        if (!asks) firstWithSpace = room + 1;
    }
}

std::vector<Slot> FloorPlan::slotsFor(const Exhibit& exhibit, bool roomIsEmpty) const {
    if (gallery_.ownHall) return slotsIn(gallery_.ownHall->aabb, gallery_.entrance);
    if (exhibit.hints.wall) return slotsOn(*exhibit.hints.wall);
    const bool alone = gallery_.exhibits.size() == 1;
    std::vector<Slot> slots = alone ? std::vector<Slot>() : exhibit.hangs() ? kWalls : kPlinths;
    if (exhibit.hangs() && alone) slots.push_back({{0, -kEnd}});
    if (roomIsEmpty) slots.push_back(exhibit.hangs() ? Slot{{-kSide, 0}, 90} : Slot{{0, 0}});
    return slots;
}

bool FloorPlan::tryAt(Exhibit& exhibit, int room, const Slot& slot) {
    exhibit.box = shapeOf(exhibit, exhibit.hints);
    const glm::dvec3 foot = gallery_.roomNumbered(room).stretched({slot.at.x, 0, slot.at.y});
    exhibit.box.moveTo(foot + glm::dvec3(0, exhibit.box.centre.y, 0) + glm::dvec3(gallery_.centreOf(room)));
    exhibit.box.turn = exhibit.hangs() && !gallery_.ownHall ? slot.turn : exhibit.hints.turn.value_or(0);
    exhibit.room = room;

    core::Box needed = exhibit.box;
    if (exhibit.hangs()) needed.halfSize = {needed.halfSize.x + kFrameWidth / needed.scale, needed.halfSize.y, 0};
    core::Aabb inside = gallery_.insideOf(room);
    inside.low.y -= 0.01F;
    const bool besideDoor = exhibit.hangs() && std::abs(std::abs(slot.at.y) - kEnd) < 0.01F && slot.at.x != 0;
    if (!inside.contains(needed.inWorld()) ||
        (besideDoor && needed.halfSize.x * needed.scale > std::abs(foot.x) - kClearOfDoor))
        return false;

    stage_(exhibit);
    if (std::ranges::any_of(rooms_[room], [&](const Exhibit* other) { return clash(exhibit, *other); })) return false;
    const auto covered = [&](const show::Mirror& mirror) { return exhibit.footprint().overlaps(mirror.box.inWorld()); };
    if (std::ranges::any_of(gallery_.mirrors, covered)) return false;
    if (gallery_.ownHall && !fitsOwnHall(exhibit)) return false;
    rooms_[room].push_back(&exhibit);
    return true;
}

/// Whether there is nothing but floor under the exhibit, and between it and its viewpoint.
bool FloorPlan::fitsOwnHall(const Exhibit& exhibit) const {
    core::Aabb needed = exhibit.footprint();
    for (const glm::vec3 corner : standingAt(exhibit.viewpoint).corners()) needed.include(corner);
    needed.low.y = 0.1F;
    needed.high.y = exhibit.box.inWorld().high.y;
    show::Hall shell;
    shell.props.push_back({gallery_.ownHall});
    return gallery_.ownHall->aabb.contains(needed) && player::Obstacles(shell, needed).empty();
}

}  // namespace studio
