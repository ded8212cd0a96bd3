#include "studio/curate/arrangement.hpp"

#include "studio/layout/layout.hpp"
#include "studio/layout/placing.hpp"

namespace studio {
namespace {

/// The members of one call go together: if one has changed, all are taken.
template <typename Whole>
auto mergerOf(const Whole& mine, const Whole& base, Whole& theirs) {
    return [&](auto... members) {
        if (((mine.*members != base.*members) || ...)) ((theirs.*members = mine.*members), ...);
    };
}

void padRooms(std::vector<show::Room>& rooms, size_t count) {
    while (rooms.size() < count) rooms.push_back(show::Room::numbered(rooms.size()));
}

}  // namespace

Arrangement Arrangement::of(const Gallery& gallery) {
    Arrangement arrangement;
    for (const Exhibit& exhibit : gallery.exhibits) (arrangement.works[exhibit.id()] = exhibit.hints).where = {};
    arrangement.rooms = gallery.rooms;
    for (show::Room& room : arrangement.rooms) room.spotlightPools = {};
    return arrangement;
}

void Arrangement::applyTo(Gallery& gallery) const {
    for (Exhibit& exhibit : gallery.exhibits) {
        if (!works.contains(exhibit.id())) continue;
        PlacementHints hints = works.at(exhibit.id());
        hints.where = exhibit.hints.where;
        exhibit.takeHints(std::move(hints));
    }
    gallery.rooms = rooms;
}

Arrangement Arrangement::rebased(const Arrangement& base, Arrangement theirs) const {
    for (auto& [id, hints] : theirs.works) {
        if (!works.contains(id) || !base.works.contains(id)) continue;
        using Hints = PlacementHints;
        const auto take = mergerOf(works.at(id), base.works.at(id), hints);
        take(&Hints::position, &Hints::wall, &Hints::along, &Hints::height, &Hints::room);
        take(&Hints::turn);
        take(&Hints::size);
        take(&Hints::light);
        take(&Hints::plinth);
        take(&Hints::frame);
        take(&Hints::placard, &Hints::placardAt);
        take(&Hints::title);
        take(&Hints::about);
    }
    for (size_t i = 0; i < std::min(rooms.size(), base.rooms.size()); ++i) {
        if (rooms[i] == base.rooms[i]) continue;
        padRooms(theirs.rooms, i + 1);
        const auto take = mergerOf(rooms[i], base.rooms[i], theirs.rooms[i]);
        take(&show::Room::title);
        take(&show::Room::colour);
        take(&show::Room::daylight);
    }
    theirs.shots = shots;
    return theirs;
}

void Arrangement::keepOthersStill(const Gallery& shown) {
    Gallery trial = shown;
    for (bool fixedAny = true; fixedAny;) {
        fixedAny = false;
        applyTo(trial);
        const auto fix = [&](const Exhibit& work) {
            PlacementHints& hints = works.at(work.id());
            fixedAny = fixedAny || !hints.isFixed();
            if (!hints.isFixed()) hints = fixedAt(work.box, work, hints, shown);
        };
        try {
            arrange(trial);
        } catch (const core::Error&) {  // One of them has found no space.
            std::ranges::for_each(shown.exhibits, fix);
            return;
        }
        for (size_t i = 0; i < shown.exhibits.size(); ++i) {
            if (trial.exhibits[i].box.centre != shown.exhibits[i].box.centre) fix(shown.exhibits[i]);
        }
    }
}

}  // namespace studio
