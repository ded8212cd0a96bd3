#include "studio/curate/handles.hpp"

#include <glm/gtx/intersect.hpp>

#include "studio/layout/furniture.hpp"
#include "studio/layout/placard_places.hpp"
#include "studio/layout/placing.hpp"

namespace studio {
namespace {

constexpr glm::vec3 kLevel{1, 0, 1};
constexpr float kFurthest = 40;  // metres that a drag reaches

template <typename Value>
Value toCentimetres(Value metres) {
    return glm::round(metres * 100.F) / 100.F + 0.F;
}

struct Ray {
    glm::vec3 origin;
    glm::vec3 direction;

    glm::vec3 at(float metres) const { return origin + metres * direction; }

    /// A ray that misses the plane ends far away.
    glm::vec3 onPlane(glm::vec3 point, glm::vec3 normal) const {
        const float metres = glm::dot(point - origin, normal) / glm::dot(direction, normal);
        return at(metres > 0 && metres < kFurthest ? metres : kFurthest);
    }

    /// The distances at which the ray enters and leaves the box. It misses when x > y.
    glm::vec2 spanIn(const core::Aabb& box) const {
        const glm::vec3 toLow = (box.low - origin) / direction;
        const glm::vec3 toHigh = (box.high - origin) / direction;
        const glm::vec3 entry = glm::min(toLow, toHigh);
        const glm::vec3 exit = glm::max(toLow, toHigh);
        return {std::max({entry.x, entry.y, entry.z}), std::min({exit.x, exit.y, exit.z})};
    }
};

Ray rayOf(const Pointer& pointer, glm::vec2 offset = {}) {
    return {pointer.camera.eye, pointer.camera.directionThrough(pointer.at + offset, pointer.aspect) + 1e-9F};
}

/// A point in metres along a box's own axes.
glm::vec3 beside(const core::Box& box, glm::vec3 metres) { return box.toWorld(metres / box.scale); }

struct WallHit {
    Wall wall;
    int room;
    float metres;
};

/// Seen from above, so that pointing at the floor finds the wall behind it. The ray goes on through a doorway.
WallHit wallAhead(const Ray& ray, const Gallery& gallery) {
    const int last = static_cast<int>(gallery.rooms.size()) - 1;
    for (int room = std::min(gallery.roomAt(ray.origin), last);;) {
        const core::Aabb inside = gallery.insideOf(room);
        const glm::vec3 exits =
            glm::max((inside.low - ray.origin) / ray.direction, (inside.high - ray.origin) / ray.direction);
        if (exits.x < exits.z) return {ray.direction.x < 0 ? Wall::Left : Wall::Right, room, exits.x};
        const int next = room + (ray.direction.z < 0 ? 1 : -1);
        const WallHit end{next > room ? Wall::Far : Wall::Near, room, exits.z};
        // The far side of a doorway is reached only where the next room's side wall shows through it.
        const glm::vec3 hit = ray.at(exits.z);
        const bool through =
            std::abs(hit.x) < show::kDoorway.high.x && hit.y < show::kDoorway.high.y && next >= 0 && next <= last;
        if (!through || exits.z > kFurthest) return end;
        room = next;
    }
}

void hangInRooms(core::Box& box, const Ray& ray, const Exhibit& work, const Gallery& gallery) {
    const WallHit hit = wallAhead(ray, gallery);
    const core::Aabb inside = gallery.insideOf(hit.room);
    const WallFace face(hit.wall, inside);
    const glm::vec3 point = ray.onPlane(face.hanging(0, 0), face.normal);
    const glm::vec2 half =
        glm::min(glm::vec2(box.halfSize * box.scale) + kFrameWidth, glm::vec2(face.length, inside.high.y) / 2.F);
    const float along = toCentimetres(std::clamp(face.along(point), half.x, face.length - half.x));
    float height = toCentimetres(std::clamp(point.y, half.y, inside.high.y - half.y));
    // A sideways drag keeps the hanging line.
    if (work.walkable() || std::abs(height - box.centre.y) < 0.15F) height = box.centre.y;
    box.moveTo(face.hanging(along, height));
    box.turn = face.turn;
}

/// Hangs the box on the nearest face of a user's own hall, if that is upright.
void hangInOwnHall(core::Box& box, const Ray& ray, const Exhibit& work, const show::Model& hall) {
    float nearest = kFurthest;
    glm::vec3 normal = core::kUp;
    for (const show::Mesh& mesh : hall.meshes) {
        for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const auto corner = [&](size_t number) { return mesh.vertices[mesh.indices[i + number]].position; };
            glm::vec2 within(0);
            float metres = 0;
            const bool hits =
                glm::intersectRayTriangle(ray.origin, ray.direction, corner(0), corner(1), corner(2), within, metres);
            if (!hits || metres < 0 || metres > nearest) continue;
            nearest = metres;
            normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
        }
    }
    if (std::abs(normal.y) > 0.1F) return;
    normal = glm::normalize(glm::faceforward(normal, ray.direction, normal) * kLevel);
    glm::vec3 point = ray.at(nearest) + kHangingDepth * normal;
    if (work.walkable()) point.y = box.centre.y;
    box.moveTo(point);
    box.turn = glm::degrees(std::atan2(normal.x, normal.z));
}

void slideOverFloor(core::Box& box, glm::vec3 foot, const Gallery& gallery) {
    const core::Aabb first = gallery.insideOf(0);
    const core::Aabb last = gallery.insideOf(static_cast<int>(gallery.rooms.size()) - 1);
    foot = toCentimetres(glm::clamp(foot, last.low, first.high));
    box.moveTo({foot.x, box.centre.y, foot.z});
}

}  // namespace

Placing Placing::of(size_t exhibit, const PlacementHints& hints, const Gallery& gallery, const show::Hall& hall) {
    const Exhibit& work = gallery.exhibits[exhibit];
    Placing placing{hints.isFixed() ? fixedPlace(work, hints, gallery).box : work.box};
    placing.light = hints.light.value_or(work.tuning.light + placing.box.centre - work.box.centre);
    const auto placard = std::ranges::find(hall.placards, exhibit, &show::Placard::exhibit);
    if (placard != hall.placards.end()) {
        const glm::vec3 offset = work.box.toObject(placard->quad.centre()) * work.box.scale;
        placing.placard = {offset.x, work.hangs() ? offset.y : offset.z};
    }
    placing.placard = hints.placardAt.value_or(placing.placard);
    return placing;
}

PlacementHints Placing::hintsFrom(const Placing& before, PlacementHints hints, const Exhibit& work,
                                  const Gallery& gallery) const {
    const auto pose = [](const core::Box& each) { return std::tuple(each.centre, each.turn, each.scale); };
    if (hints.light && box.centre != before.box.centre)
        hints.light = toThousandths(*hints.light + (box.centre - before.box.centre) * kLevel);
    if (pose(box) != pose(before.box)) hints = fixedAt(box, work, hints, gallery);
    if (light != before.light) hints.light = toThousandths(light);
    if (placard != before.placard) hints.placardAt = toThousandths(placard);
    return hints;
}

void Placing::resize(const Exhibit& work, float metresHigh) {
    const float before = std::exchange(box.scale, metresHigh / (2 * box.halfSize.y));
    const float foot = work.walkable() ? box.halfSize.y : work.hangs() ? 0 : work.footDepth() / work.box.scale;
    box.moveTo(box.centre + core::kUp * foot * (box.scale - before));
}

std::optional<size_t> workUnder(const Pointer& pointer, const Gallery& gallery) {
    const Ray ray = rayOf(pointer);
    float nearest = gallery.ownHall ? kFurthest : wallAhead(ray, gallery).metres;
    std::optional<size_t> found;
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) {
        const Exhibit& work = gallery.exhibits[i];
        core::Aabb own = work.box.own();
        if (!work.hangs() && work.hints.plinth) own.low.y = -work.box.centre.y / work.box.scale;
        const glm::vec3 origin = work.box.toObject(ray.origin);
        const glm::vec2 span = Ray{origin, work.box.toObject(ray.at(1)) - origin + 1e-9F}.spanIn(own);
        if (span.x > span.y || span.x < 0 || span.x > nearest) continue;
        nearest = span.x;
        found = i;
    }
    return found;
}

std::map<Handle, glm::vec3> handlesOf(const Exhibit& work, const Placing& placing) {
    const core::Box& box = placing.box;
    const glm::vec3 half = box.halfSize * box.scale;
    std::map<Handle, glm::vec3> handles{{Handle::Size, beside(box, half)}};
    if (!work.hangs()) {
        handles[Handle::Turn] = beside(box, {0, -box.centre.y, std::hypot(half.x, half.z) + 0.15F});
        handles[Handle::Lift] = beside(box, {0, half.y + 0.15F, 0});
        handles[Handle::Light] = placing.light;
    }
    if (work.hints.placard) {
        const float lectern = lecternFromPlacard(placardScale(work))[3].y - box.centre.y;
        const glm::vec2 at = placing.placard;
        handles[Handle::Placard] = beside(box, work.hangs() ? glm::vec3(at, 0) : glm::vec3(at.x, lectern, at.y));
    }
    return handles;
}

/// What stands is held by its foot, since a level plane at the height of the eyes is seen edge on.
Drag::Drag(Handle handle, const Exhibit& work, const Placing& start, const Pointer& pointer)
    : handle_(handle),
      start_(start),
      held_(handle == Handle::Body ? start.box.centre : handlesOf(work, start).at(handle)) {
    if (!work.hangs() && (handle == Handle::Body || handle == Handle::Placard)) held_.y = 0;
    grip_ = pointer.camera.project(held_, pointer.aspect).value_or(pointer.at) - pointer.at;
}

Placing Drag::follow(const Pointer& pointer, const Exhibit& work, const Gallery& gallery) const {
    const Ray ray = rayOf(pointer, grip_);
    const glm::vec3 onFloor = ray.onPlane({}, core::kUp) * kLevel;
    const glm::vec3 upright = ray.onPlane(held_, pointer.camera.forward() * kLevel);
    Placing placing = start_;
    core::Box& box = placing.box;
    switch (handle_) {
        case Handle::Body:
            if (!work.hangs()) {
                slideOverFloor(box, onFloor, gallery);
            } else {
                gallery.ownHall ? hangInOwnHall(box, ray, work, *gallery.ownHall)
                                : hangInRooms(box, ray, work, gallery);
            }
            break;
        case Handle::Turn:
            box.turn = 5 * std::round(glm::degrees(std::atan2(onFloor.x - box.centre.x, onFloor.z - box.centre.z)) / 5);
            break;
        case Handle::Size: {
            const float factor = glm::distance(upright, box.centre) / glm::distance(held_, box.centre);
            placing.resize(work, std::clamp(toCentimetres(factor * start_.metresHigh()), 0.1F, 12.F));
            break;
        }
        case Handle::Lift: {
            const float lowest = work.footDepth() / work.box.scale * box.scale;
            const float height = toCentimetres(box.centre.y + upright.y - held_.y);
            box.moveTo({box.centre.x, std::clamp(height, lowest, std::max(lowest, 20.F)), box.centre.z});
            break;
        }
        case Handle::Light: placing.light = toCentimetres(glm::max(upright, {-1e5F, 0.05F, -1e5F})); break;
        case Handle::Placard: {
            const glm::vec3 point = work.hangs() ? ray.onPlane(held_, beside(box, {0, 0, 1}) - box.centre) : onFloor;
            const glm::vec3 offset = toCentimetres(box.toObject(point) * box.scale);
            placing.placard = {offset.x, work.hangs() ? offset.y : offset.z};
            break;
        }
    }
    return placing;
}

}  // namespace studio
