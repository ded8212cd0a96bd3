#include "studio/layout/layout.hpp"

#include "studio/layout/floor_plan.hpp"
#include "studio/layout/hanging.hpp"

namespace studio {
namespace {

/// Seen from the aisle on the entrance's side, and lit from the other side, so that its shadow shows.
void stageStanding(Exhibit& exhibit, const core::Aabb& room) {
    const glm::vec3 centre = exhibit.box.centre;
    const float size = 2 * exhibit.source.bounds * exhibit.box.scale;
    const float side = centre.x > 0 ? -1 : 1;
    const auto around = [&](float degrees, float distance, float height) {
        const glm::vec3 point = core::orbit(centre + glm::vec3(0, 0, distance), centre, side * degrees);
        const glm::vec3 inside = glm::clamp(point, room.low + 0.5F, room.high - 0.5F);
        return glm::vec3(inside.x, height, inside.z);
    };
    exhibit.viewpoint = around(32, 1.2F + 1.4F * size, show::kEyeHeight);
    exhibit.focus = centre - core::kUp * 0.2F * centre.y;
    exhibit.tuning.light = around(-24, 1.1F + size, std::min(std::max(4.8F, centre.y + size), room.high.y + 1));
    if (exhibit.source.light) exhibit.tuning.light = exhibit.box.toWorld(*exhibit.source.light);
}

void stageHung(Exhibit& exhibit) {
    const glm::vec2 half = exhibit.box.halfSize * exhibit.box.scale;
    const float distance = std::clamp(std::max(2.2F * half.y, 1.3F * half.x) + 1, 1.2F, 9.F);
    exhibit.viewpoint = exhibit.box.toWorld({0, 0, distance / exhibit.box.scale});
    exhibit.viewpoint.y = show::kEyeHeight;
    exhibit.focus = exhibit.box.centre - core::kUp * (exhibit.walkable() ? 0 : 0.12F);
}

/// The viewpoint that the gallery file asks for. Its focus may make room in the picture for the placard.
void stageAsAsked(Exhibit& exhibit) {
    const core::Box& box = exhibit.box;
    if (const auto at = exhibit.hints.viewpoint) {
        exhibit.viewpoint = box.toWorld(glm::vec3(at->x, 0, at->y) / box.scale);
        exhibit.viewpoint.y = show::kEyeHeight;
        exhibit.focus = box.centre;
    }
    if (const auto at = exhibit.hints.focus) {
        const glm::vec3 away = exhibit.viewpoint - box.centre;
        exhibit.focus = box.centre + glm::angleAxis(std::atan2(away.x, away.z), core::kUp) * glm::vec3(*at, 0);
    }
    exhibit.tuning.light = exhibit.hints.light.value_or(exhibit.tuning.light);
    exhibit.walkIn = exhibit.hints.walkIn && exhibit.kind().stopsFlyers;
}

/// The kind of a work that cannot be read is only a guess, so it is no fault if that does not hang.
void checkWall(Exhibit& exhibit, const Gallery& gallery) {
    PlacementHints& hints = exhibit.hints;
    if (!hints.wall) return;
    if (gallery.ownHall) throw core::Error(hints.where, "a hall of your own has no named walls; give it a position");
    if (exhibit.hangs()) return;
    if (exhibit.error.empty())
        throw core::Error(hints.where,
                          "only a canvas or a window hangs on a wall; remove \"wall\", or give a position");
    exhibit.source.kind = &show::kindNamed("canvas");
}

/// The work's spotlight's flux, spread over a room's floor.
glm::vec3 poolOf(const Exhibit& exhibit, glm::vec3 roomSize) {
    const float radius = glm::length(exhibit.box.halfSize) * exhibit.box.scale;
    return exhibit.hangs() ? glm::vec3(0)
                           : exhibit.spotlight * std::min(3.5F * radius * radius / (roomSize.x * roomSize.z), 1.F);
}

/// A brighter room lays a pool of light on the next one's floor, through their doorway. It bounces as a spotlight's
/// does.
void spillDaylight(std::vector<show::Room>& rooms) {
    constexpr float kShare = 0.3F;  // fitted to photographs of the built-in gallery
    for (size_t i = 0; i + 1 < rooms.size(); ++i) {
        const float excess = rooms[i].daylight - rooms[i + 1].daylight;
        rooms[excess > 0 ? i + 1 : i].spotlightPools += kShare * std::abs(excess);
    }
}

}  // namespace

void arrange(Gallery& gallery) {
    int rooms = 0;
    for (show::Mirror& mirror : gallery.mirrors) {
        mirror.room = hangOnWall(mirror.box, mirror.turn, gallery);
        rooms = std::max(rooms, mirror.room + 1);
    }
    FloorPlan plan(gallery, [&](Exhibit& exhibit) {
        if (exhibit.hangs()) {
            stageHung(exhibit);
        } else {
            stageStanding(exhibit, gallery.insideOf(exhibit.room));
        }
        stageAsAsked(exhibit);
    });
    for (Exhibit& exhibit : gallery.exhibits) {
        checkWall(exhibit, gallery);
        if (exhibit.hints.isFixed()) plan.putFixed(exhibit);
    }
    for (Exhibit& exhibit : gallery.exhibits) {
        if (!exhibit.hints.isFixed()) plan.place(exhibit);
    }
    while (std::ssize(gallery.rooms) < std::max(rooms, plan.roomCount()))
        gallery.rooms.push_back(show::Room::numbered(gallery.rooms.size()));
    for (const Exhibit& exhibit : gallery.exhibits)
        gallery.rooms[exhibit.room].spotlightPools += poolOf(exhibit, gallery.roomNumbered(exhibit.room).size);
    spillDaylight(gallery.rooms);
    std::ranges::move(faultsInPlacing(gallery), std::back_inserter(gallery.warnings));
}

void isolate(Gallery& gallery, size_t exhibit) {
    Exhibit kept = std::move(gallery.exhibits[exhibit]);
    const float bounds = kept.source.bounds;
    kept.room = 0;
    kept.focus = {};
    kept.walkIn = false;
    kept.box = {.halfSize = kept.halfSize()};
    kept.viewpoint = (kept.hangs() ? glm::vec3(0, 0, 2.2F) : glm::vec3(1.9F, 1.3F, 3.1F)) * bounds;
    kept.tuning.light = kept.source.light.value_or(glm::vec3(-1.5F, 4, 4) * bounds);
    gallery.exhibits = {std::move(kept)};
    gallery.rooms.clear();
    gallery.mirrors.clear();
    gallery.ownHall.reset();
    gallery.requirements.clear();
    gallery.script.clear();
    gallery.welcome.clear();
}

}  // namespace studio
