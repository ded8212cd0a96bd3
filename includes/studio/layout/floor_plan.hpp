// Finds each work a free plinth or stretch of wall, clear of the other works and of their viewpoints.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

class FloorPlan {
public:
    /// `stage` gives a work its viewpoint, once it has its box and room.
    FloorPlan(const Gallery& gallery, std::function<void(Exhibit&)> stage)
        : gallery_(gallery), stage_(std::move(stage)) {}

    /// Places the exhibit where its hints fix it.
    void putFixed(Exhibit& exhibit);
    /// Places the exhibit in the first free slot, from the room that it asks for onwards.
    void place(Exhibit& exhibit);
    int roomCount() const { return rooms_.empty() ? 1 : rooms_.rbegin()->first + 1; }

    /// A place for a work, in a usual room's own coordinates.
    struct Slot {
        glm::vec2 at;
        float turn = 0;
    };

private:
    std::vector<Slot> slotsFor(const Exhibit& exhibit, bool roomIsEmpty) const;
    bool tryAt(Exhibit& exhibit, int room, const Slot& slot);
    bool fitsOwnHall(const Exhibit& exhibit) const;

    const Gallery& gallery_;
    std::function<void(Exhibit&)> stage_;
    std::map<int, std::vector<const Exhibit*>> rooms_;
    std::array<int, 2> firstWithSpace_{};  // on plinths, and on walls
};

}  // namespace studio
