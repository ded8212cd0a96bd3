#include "studio/layout/placing.hpp"

#include "studio/layout/furniture.hpp"
#include "studio/layout/hanging.hpp"

namespace studio {
namespace {

constexpr float kMillimetre = 0.001F;

/// The height of a hung work; the longest side of any other.
float usualSize(const Exhibit& exhibit) {
    if (exhibit.walkable()) return 2.8F;
    if (exhibit.hangs()) return std::min(1.6F, 2.05F / exhibit.source.aspect);
    return exhibit.hasCode() ? 1.3F : 1.1F;
}

std::optional<Wall> wallBehind(const core::Box& box, const core::Aabb& room) {
    for (const Wall wall : {Wall::Left, Wall::Right, Wall::Far, Wall::Near}) {
        const WallFace face(wall, room);
        const bool facesRoom = std::abs(std::remainder(box.turn - face.turn, 360.F)) < 0.01F;
        if (facesRoom && glm::distance(face.hanging(face.along(box.centre), box.centre.y), box.centre) < 0.005F)
            return wall;
    }
    return std::nullopt;
}

}  // namespace

WallFace::WallFace(Wall wall, const core::Aabb& room) {
    constexpr std::array<glm::vec3, 4> kNormals{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    constexpr std::array<float, 4> kTurns{90, -90, 0, 180};
    normal = kNormals.at(static_cast<size_t>(wall));
    turn = kTurns.at(static_cast<size_t>(wall));
    rightwards = glm::cross(core::kUp, normal);
    const glm::vec3 plan = (room.high - room.low) * glm::vec3(1, 0, 1);
    length = glm::length(rightwards * plan);
    leftEnd = room.low + (1.F - normal - rightwards) * plan / 2.F;
}

glm::vec3 WallFace::hanging(float along, float height) const {
    return leftEnd + along * rightwards + height * core::kUp + kHangingDepth * normal;
}

core::Box shapeOf(const Exhibit& exhibit, const PlacementHints& hints) {
    core::Box box{.halfSize = exhibit.halfSize()};
    box.scale = hints.size.value_or(usualSize(exhibit)) / 2 / exhibit.source.bounds;
    const float half = box.halfSize.y * box.scale;
    const float plinth = glm::clamp(show::kEyeHeight - half - 0.05F, 0.2F, 1.1F);
    const float below = exhibit.walkable() ? 0 : exhibit.hangs() ? std::max(1.95F - half, 0.6F) : plinth;
    box.centre.y = hints.height.value_or(half + below);
    return box;
}

Place fixedPlace(const Exhibit& exhibit, const PlacementHints& hints, const Gallery& gallery) {
    Place place{shapeOf(exhibit, hints), hints.room.value_or(1) - 1};
    if (hints.position) {
        place.box.moveTo(*hints.position);
        place.box.turn = hints.turn.value_or(0);
        place.room = gallery.roomFor(*hints.position);
        if (exhibit.hangs()) place.room = hangOnWall(place.box, hints.turn, gallery);
    } else if (hints.wall && hints.along) {
        const WallFace face(*hints.wall, gallery.insideOf(place.room));
        place.box.moveTo(face.hanging(*hints.along, place.box.centre.y));
        place.box.turn = face.turn;
    }
    return place;
}

PlacementHints fixedAt(const core::Box& box, const Exhibit& exhibit, PlacementHints hints, const Gallery& gallery) {
    const float size = 2 * exhibit.source.bounds * box.scale;
    if (std::abs(size - hints.size.value_or(usualSize(exhibit))) > kMillimetre / 2)
        hints.size = std::clamp(toThousandths(size), 0.01F, 100.F);
    const int room = gallery.roomAt(box.centre);
    const auto wall = exhibit.hangs() && !gallery.ownHall ? wallBehind(box, gallery.insideOf(room)) : std::nullopt;
    if (wall && !hints.position) {
        hints.wall = wall;
        hints.along = toThousandths(WallFace(*wall, gallery.insideOf(room)).along(box.centre));
        if (room + 1 != hints.room.value_or(1)) hints.room = room + 1;
        if (std::abs(box.centre.y - shapeOf(exhibit, hints).centre.y) > kMillimetre / 2)
            hints.height = toThousandths(box.centre.y);
        return hints;
    }
    hints.wall.reset();
    hints.along.reset();
    hints.height.reset();
    if (!hints.position || glm::distance(fixedPlace(exhibit, hints, gallery).box.centre, box.centre) > kMillimetre / 2)
        hints.position = toThousandths(glm::dvec3(box.centre));
    if (std::abs(std::remainder(fixedPlace(exhibit, hints, gallery).box.turn - box.turn, 360.F)) > 0.001F)
        hints.turn = toThousandths(std::remainder(box.turn, 360.F));
    return hints;
}

}  // namespace studio
