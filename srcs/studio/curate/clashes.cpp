#include "studio/curate/clashes.hpp"

#include "player/walk/collision.hpp"
#include "studio/layout/furniture.hpp"

namespace studio {
namespace {

constexpr float kSlack = 0.02F;

/// The space that a work takes, in metres, with its frame or its plinth.
core::Box spaceOf(const core::Box& box, bool hangs, bool furnished) {
    core::Box space{box.halfSize * box.scale, box.centre, box.turn};
    if (hangs) {
        space.halfSize = {glm::vec2(space.halfSize) + (furnished ? kFrameWidth : 0), kHangingDepth};
    } else if (furnished) {
        space.centre.y = space.halfSize.y = (space.centre.y + space.halfSize.y) / 2;
    }
    return space;
}

/// The separating axis test. Both boxes are upright, so their own axes are all that need trying.
bool overlap(const core::Box& first, const core::Box& second) {
    const auto seenFrom = [](const core::Box& viewer, const core::Box& other) {
        return viewer.own().overlaps(
            other.own().transformed(glm::inverse(viewer.worldFromObject()) * other.worldFromObject()));
    };
    return seenFrom(first, second) && seenFrom(second, first);
}

/// A visitor needs a step of clear floor on each side of it, but can pass under a work that floats.
core::Box doorwayAt(glm::vec3 threshold, bool forHungWork) {
    const float height = forHungWork ? show::kDoorway.high.y : 2.1F;
    return {{show::kDoorway.high.x - kSlack, height / 2, forHungWork ? 0.5F : 1.2F},
            threshold + core::kUp * height / 2.F};
}

bool isInBuilding(const core::Box& box, const Exhibit& work, const Gallery& gallery) {
    const bool hangs = work.hangs();
    core::Box bare{box.halfSize * box.scale, box.centre, box.turn};
    bare.halfSize = glm::max(bare.halfSize - kSlack, 0.F) * glm::vec3(1, 1, hangs ? 0 : 1);
    const int room = std::min(gallery.roomAt(box.centre), static_cast<int>(gallery.rooms.size()) - 1);
    core::Aabb inside = gallery.insideOf(room);
    if (!gallery.ownHall) {
        if (!hangs) inside.high.y = gallery.placeIn(room, show::kSkylight.low).y;
        inside.low.y = work.lowestAllowed();
        return inside.contains(bare.inWorld());
    }
    show::Hall shell;
    shell.props.push_back({gallery.ownHall});
    return player::Obstacles(shell, bare.inWorld()).empty();
}

}  // namespace

std::vector<Clash> clashesOf(const Exhibit& work, const core::Box& box, bool onPlinth, const Gallery& gallery) {
    const core::Box space = spaceOf(box, work.hangs(), work.hangs() ? work.hints.frame : onPlinth);
    std::vector<Clash> clashes;
    const auto check = [&](const core::Box& with, const std::string& words) {
        if (with.isWithin(glm::length(space.halfSize), space.centre) && overlap(space, with))
            clashes.push_back({words, with});
    };
    for (const Exhibit& other : gallery.exhibits) {
        if (other.id() == work.id()) continue;
        check(spaceOf(other.box, other.hangs(), other.hangs() ? other.hints.frame : other.hints.plinth),
              "overlaps " + other.title);
    }
    for (const show::Mirror& mirror : gallery.mirrors) check(spaceOf(mirror.box, true, true), "overlaps a mirror");
    for (const int room : {gallery.roomAt(box.centre) - 1, gallery.roomAt(box.centre)}) {
        if (room >= 0 && room < gallery.lastRoom())
            check(doorwayAt(gallery.thresholdAfter(room), work.hangs()), "blocks the doorway");
    }
    if (!isInBuilding(box, work, gallery)) clashes.push_back({"reaches into a wall or the floor", space});
    return clashes;
}

}  // namespace studio
