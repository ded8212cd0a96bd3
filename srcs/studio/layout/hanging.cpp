#include "studio/layout/hanging.hpp"

#include "player/walk/collision.hpp"
#include "studio/layout/furniture.hpp"

namespace studio {
namespace {

constexpr float kAtWall = 0.3F;  // metres, before a wall or within it
constexpr float kSlack = 0.01F;

struct NearWall {
    glm::vec3 normal;  ///< into the room
    float distance;    ///< of the work's middle before it
};

std::vector<NearWall> wallsOfRoom(glm::vec3 point, const core::Aabb& room) {
    return {{{0, 0, 1}, point.z - room.low.z},
            {{1, 0, 0}, point.x - room.low.x},
            {{-1, 0, 0}, room.high.x - point.x},
            {{0, 0, -1}, room.high.z - point.z}};
}

/// The nearest upright face of a user's own hall, from the side that the work faces, or else from the entrance's.
std::vector<NearWall> wallsOfOwnHall(glm::vec3 point, std::optional<glm::vec3> facing, const Gallery& gallery) {
    const glm::vec3 from =
        point + kSlack * facing.value_or(glm::normalize(gallery.entrance - point + kSlack * core::kUp));
    show::Hall shell;
    shell.props.push_back({gallery.ownHall});
    const glm::vec3 push =
        player::Obstacles(shell, core::Aabb::around(from, glm::vec3(kAtWall))).pushOut(from, kAtWall);
    if (push == glm::vec3(0) || std::abs(glm::normalize(push).y) > 0.1F) return {};
    const glm::vec3 normal = glm::normalize(push * glm::vec3(1, 0, 1));
    return {{normal, kAtWall - glm::length(push) + glm::dot(point - from, normal)}};
}

/// A frame is thin, so two that lie in one plane are taken to touch.
core::Aabb framed(const Exhibit& exhibit) {
    core::Box box = exhibit.box;
    box.halfSize.z = kSlack / box.scale;
    return box.inWorld();
}

bool coversDoorway(const Exhibit& exhibit, const Gallery& gallery) {
    const bool opens = exhibit.hints.wall == Wall::Far ? exhibit.room + 1 < std::ssize(gallery.rooms)
                                                       : exhibit.hints.wall == Wall::Near && exhibit.room > 0;
    const core::Aabb taken = framed(exhibit);
    return opens && taken.low.x < show::kDoorway.high.x && taken.high.x > show::kDoorway.low.x &&
           taken.low.y < show::kDoorway.high.y;
}

}  // namespace

int hangOnWall(core::Box& box, std::optional<float> turn, const Gallery& gallery) {
    const glm::vec3 facing(std::sin(glm::radians(box.turn)), 0, std::cos(glm::radians(box.turn)));
    const int room = gallery.roomFor(box.centre + kSlack * facing);
    for (const NearWall& wall : gallery.ownHall
                                    ? wallsOfOwnHall(box.centre, turn ? std::optional(facing) : std::nullopt, gallery)
                                    : wallsOfRoom(box.centre, gallery.insideOf(room))) {
        if (std::abs(wall.distance) > kAtWall + kSlack || (turn && glm::dot(facing, wall.normal) < 0.999F)) continue;
        box.turn = turn.value_or(glm::degrees(std::atan2(wall.normal.x, wall.normal.z)));
        box.centre += wall.normal * std::max(kHangingDepth - wall.distance, 0.F);
        break;
    }
    return room;
}

std::vector<std::string> faultsInPlacing(const Gallery& gallery) {
    std::vector<std::string> warnings;
    std::vector<std::pair<core::Aabb, const Exhibit*>> hung;
    for (const Exhibit& exhibit : gallery.exhibits) {
        if (!exhibit.hints.isFixed()) continue;
        const auto warn = [&](const std::string& fault) {
            warnings.push_back(
                core::describe(exhibit.hints.where, "warning", fmt::format("{} {}", exhibit.name, fault)));
        };
        const core::Aabb taken = exhibit.hangs() ? framed(exhibit) : exhibit.box.inWorld();
        core::Aabb inside = gallery.insideOf(exhibit.room);
        inside = {inside.low - 2 * kSlack, inside.high + glm::vec3(2 * kSlack, 1e6F, 2 * kSlack)};
        inside.low.y += exhibit.lowestAllowed();
        if (!inside.contains(taken)) warn("reaches into a wall or the floor; give it another position, turn or size");
        if (!exhibit.hangs()) continue;
        if (exhibit.hints.wall && coversDoorway(exhibit, gallery))
            warn("covers the doorway; give it another \"along\"");
        for (const auto& [aabb, other] : hung) {
            if (!aabb.overlaps(taken) || std::abs(std::remainder(other->box.turn - exhibit.box.turn, 360.F)) > 1)
                continue;
            warn(fmt::format("overlaps {}; give it another position or size", other->name));
            break;
        }
        hung.emplace_back(taken, &exhibit);
    }
    return warnings;
}

}  // namespace studio
