#include "player/walk/pointing.hpp"

#include "player/works/abilities.hpp"

namespace player {
namespace {

/// Metres along the ray to where it enters the box.
std::optional<float> entryInto(const core::Box& box, glm::vec3 origin, glm::vec3 direction) {
    const glm::vec3 from = box.toObject(origin), way = box.toObject(origin + direction) - from;
    const glm::vec3 middle = -from / (way + 1e-12F), half = box.halfSize / (glm::abs(way) + 1e-12F);
    const glm::vec3 near = middle - half, far = middle + half;
    const float entry = std::max({near.x, near.y, near.z, 0.F});
    return entry <= std::min({far.x, far.y, far.z}) ? std::optional(entry) : std::nullopt;
}

std::optional<size_t> workAt(glm::vec2 point, const show::Show& show, const Frame& frame) {
    const PortalCuller culler(show, frame.camera, frame.aspect());
    const glm::vec3 direction = frame.camera.directionThrough(point, frame.aspect());
    std::optional<std::pair<float, size_t>> nearest;
    for (size_t i = 0; i < show.exhibits.size(); ++i) {
        const show::Exhibit& work = show.exhibits[i];
        const bool inSight =
            culler.sees(work.room) && !culler.rectOf(work.room).within({point - 1e-3F, point + 1e-3F}).empty();
        if (frame.camera.world ? i != frame.camera.world : !inSight) continue;
        if (work.walkIn && direction.y < 0) continue;  // The floor runs on through it.
        const std::optional<float> metres = entryInto(work.box, frame.camera.eye, direction);
        if (metres && (!nearest || *metres < nearest->first)) nearest = {*metres, i};
    }
    return nearest ? std::optional(nearest->second) : std::nullopt;
}

}  // namespace

bool diveAt(glm::vec2 point, Visit& visit, Renderer& renderer) {
    constexpr float kReach = 9;  // metres
    const core::Camera& camera = visit.frame.camera;
    const TracedRay::Start start{camera.eye, camera.directionThrough(point, visit.frame.aspect())};
    std::optional<std::pair<double, size_t>> nearest;
    for (const show::Field& solid : visit.hall.solids) {
        Work& work = renderer.work(solid.exhibit);
        const bool wanted =
            visit.inspecting ? visit.inspecting->exhibit == solid.exhibit : solid.box.isWithin(kReach, camera.eye);
        auto* field = work.as<FieldWork>();
        if (!wanted || camera.world || work.status() != Status::Ready || field == nullptr) continue;
        const TracedRay ray = field->traceRay(start, true);
        if (ray.hits && (!nearest || ray.length() < nearest->first)) nearest = {ray.length(), solid.exhibit};
    }
    if (nearest) visit.flyTowards(nearest->second, start.origin + nearest->first * glm::dvec3(start.direction));
    return nearest.has_value();
}

void walkAt(glm::vec2 point, Visit& visit) {
    constexpr float kFarthest = 12;  // metres
    visit.showWelcome = false;
    if (visit.inspecting || visit.show.soloWork()) return;
    const core::Camera& camera = visit.frame.camera;
    const std::optional<size_t> index = workAt(point, visit.show, visit.frame);
    if (!index) {
        const glm::vec3 direction = camera.directionThrough(point, visit.frame.aspect());
        const float height = camera.world ? show::kEyeHeight : camera.roundedEye().y;
        if (direction.y >= 0) return;
        const glm::vec3 goal = camera.roundedEye() + direction * std::min(height / -direction.y, kFarthest);
        visit.stroll = Stroll::towards({goal.x, show::kEyeHeight, goal.z}, visit.visitor, visit.show);
        return;
    }
    const show::Exhibit& work = visit.show.exhibits[*index];
    const auto onAxis = [&](float metres) { return work.box.toWorld(glm::vec3(0, 0, metres / work.box.scale)); };
    if (camera.world) {
        visit.stroll = Stroll({onAxis(-0.8F), onAxis(1), work.viewpoint});
    } else if (work.box.distanceTo(camera.eye) > work.box.distanceTo(work.viewpoint) + 0.3F) {
        visit.stroll = Stroll::towards(work.viewpoint, visit.visitor, visit.show, work.focus);
    } else if (work.walkable()) {
        visit.stroll = Stroll({onAxis(0.8F), onAxis(-2.5F)});
    } else {
        visit.inspect(*index);
    }
}

}  // namespace player
