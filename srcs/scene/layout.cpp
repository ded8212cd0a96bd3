#include "scene/layout.hpp"

#include <algorithm>

namespace scene {
namespace {

constexpr float kUsualSize = 1.5F;
constexpr float kGapBetweenWorks = 0.5F;

/// In a room's own coordinates.
struct Slot {
    glm::vec2 at;
    float turn = 0;
};

// The pair at the front stands wide, so that the entrance sees all four, and the doorway between them.
const std::vector<Slot> kPlinths{{{-2.9F, 0.7F}}, {{2.9F, 0.7F}}, {{-2.1F, -3.1F}}, {{2.1F, -3.1F}}};
const Slot kMiddle{{0, 0}};

/// Its size, and its height above the floor.
Box shapeOf(const Exhibit& exhibit) {
    const float size = exhibit.wishes.size.value_or(kUsualSize);
    const float plinth = glm::clamp(kEyeHeight - size / 2 - 0.05F, 0.2F, 1.2F);
    return {.halfSize = glm::vec3(exhibit.source.bounds),
            .centre = {0, plinth + size / 2, 0},
            .scale = size / 2 / exhibit.source.bounds};
}

/// The works placed so far, by room.
class FloorPlan {
public:
    void add(Exhibit& exhibit, const Box& box) {
        exhibit.box = box;
        exhibit.room = roomAt(box.centre);
        rooms_[exhibit.room].push_back(&exhibit);
    }

    /// In the first free slot, from the room that it asks for onwards.
    void place(Exhibit& exhibit, bool alone) {
        for (int room = exhibit.wishes.room ? *exhibit.wishes.room - 1 : firstWithSpace_;; ++room) {
            const bool empty = rooms_[room].empty();
            std::vector<Slot> slots = alone ? std::vector<Slot>{} : kPlinths;
            if (empty || alone) slots.push_back(kMiddle);
            if (std::ranges::any_of(slots, [&](const Slot& slot) { return tryAt(exhibit, room, slot); })) return;
            if (empty)
                throw base::Error(exhibit.wishes.where, "too large for a room; give it a smaller size, or a position");
            if (!exhibit.wishes.room) firstWithSpace_ = room + 1;
        }
    }

    int roomCount() const { return rooms_.empty() ? 1 : rooms_.rbegin()->first + 1; }

private:
    bool tryAt(Exhibit& exhibit, int room, const Slot& slot) {
        Box box = shapeOf(exhibit);
        box.centre += glm::vec3(slot.at.x, 0, slot.at.y);
        box.turn = exhibit.wishes.turn.value_or(slot.turn);
        if (!kRoomInside.contains(box.inWorld())) return false;
        box.centre += roomCentre(room);

        Extent needed = box.inWorld();
        needed.low -= glm::vec3(kGapBetweenWorks, 100, kGapBetweenWorks);
        needed.high += glm::vec3(kGapBetweenWorks, 100, kGapBetweenWorks);
        const auto inTheWay = [&](const Exhibit* other) { return other->box.inWorld().overlaps(needed); };
        if (std::ranges::any_of(rooms_[room], inTheWay)) return false;
        add(exhibit, box);
        return true;
    }

    std::map<int, std::vector<const Exhibit*>> rooms_;
    int firstWithSpace_ = 0;
};

/// Seen from the aisle on the entrance's side, and lit from the aisle's far side, so that its shadow shows.
void stage(Exhibit& exhibit) {
    const glm::vec3 centre = exhibit.box.centre;
    const float size = 2 * exhibit.box.halfSize.y * exhibit.box.scale;
    const float side = centre.x > 0 ? -1 : 1;
    const auto around = [&](float degrees, float distance, float height) {
        const glm::vec3 point = orbit(centre + glm::vec3(0, 0, distance), centre, side * degrees);
        const glm::vec3 middle = roomCentre(exhibit.room);
        const glm::vec3 inside = glm::clamp(point - middle, kRoomInside.low + 0.5F, kRoomInside.high - 0.5F) + middle;
        return glm::vec3(inside.x, height, inside.z);
    };
    exhibit.viewpoint = around(36, 1.3F + 1.3F * size, kEyeHeight);
    exhibit.focus = centre - kUp * 0.2F * centre.y;
    exhibit.tuning.light = exhibit.wishes.light.value_or(around(-12, 2 + size, std::max(4.6F, centre.y + size)));
}

}  // namespace

int roomAt(glm::vec3 point) { return std::max(0, static_cast<int>(std::round(-point.z / kRoomLength))); }

void arrange(Gallery& gallery) {
    FloorPlan plan;
    for (Exhibit& exhibit : gallery.exhibits) {
        if (!exhibit.wishes.position) continue;
        Box box = shapeOf(exhibit);
        box.centre = *exhibit.wishes.position;
        box.turn = exhibit.wishes.turn.value_or(0);
        plan.add(exhibit, box);
    }
    for (Exhibit& exhibit : gallery.exhibits) {
        if (!exhibit.wishes.position) plan.place(exhibit, gallery.exhibits.size() == 1);
        stage(exhibit);
    }
    gallery.rooms.resize(std::max<size_t>(gallery.rooms.size(), plan.roomCount()));
}

void isolate(Gallery& gallery, size_t exhibit) {
    Exhibit kept = std::move(gallery.exhibits[exhibit]);
    const float bounds = kept.source.bounds;
    kept.box = {.halfSize = glm::vec3(bounds)};
    kept.viewpoint = glm::vec3(1.9F, 1.3F, 3.1F) * bounds;
    kept.tuning.light = glm::vec3(-1.5F, 4, 4) * bounds;
    gallery.exhibits = {std::move(kept)};
    gallery.rooms.clear();
    gallery.solo = true;
}

}  // namespace scene
