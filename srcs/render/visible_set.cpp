#include "render/visible_set.hpp"

#include <algorithm>

#include "scene/hall/lamp.hpp"
#include "scene/hall/layout.hpp"

namespace render {
namespace {

/// The rooms in sight, and the next ones, from which light comes in.
std::pair<int, int> roomsOfPhoto(const scene::Gallery& gallery, const Frame& frame, const scene::PortalCuller& culler) {
    const int last = gallery.ownHall ? 0 : std::max(static_cast<int>(gallery.rooms.size()) - 1, 0);
    const int here = std::min(scene::roomAt(frame.camera.eye), last);
    std::pair rooms(here, here);
    while (rooms.first > 0 && culler.isNear(rooms.first - 1)) --rooms.first;
    while (rooms.second < last && culler.isNear(rooms.second + 1)) ++rooms.second;
    return rooms;
}

}  // namespace

float screenCoverage(const scene::Box& box, const scene::Camera& camera, float most) {
    const float half = box.halfSize.y * box.scale;
    return half / std::max(box.distanceTo(camera.eye) * camera.slope(), half / most);
}

VisibleSet::VisibleSet(const scene::Gallery& gallery, const Frame& frame)
    : culler(gallery, frame.camera, frame.aspect(), frame.beyond), photoRooms(roomsOfPhoto(gallery, frame, culler)) {
    const auto& exhibits = gallery.exhibits;
    std::vector<size_t> near;
    for (size_t i = 0; i < exhibits.size(); ++i) {
        if (culler.isNear(exhibits[i].room) || i == frame.beyond) near.push_back(i);
    }

    for (const size_t index : near) {
        const scene::Exhibit& exhibit = exhibits[index];
        const bool shows = index == frame.beyond || frame.isPathTraced() || culler.mayShow(exhibit.box);
        if (shows) seen.push_back(index);
        if (exhibit.hangs()) continue;

        const glm::vec3 position = frame.tunings[index].light;
        VisibleLight light{index, {exhibit.box, position}, {}, scene::lampOf(gallery, exhibit, position)};
        const auto partShows = [&](const scene::Prop& part) { return culler.mayShow(part.aabb()); };
        if (!shows && !culler.mayShow(light.frustum) && std::ranges::none_of(light.lamp, partShows)) continue;
        std::ranges::copy_if(near, std::back_inserter(light.neighbours), [&](size_t i) {
            const scene::Exhibit& other = exhibits[i];
            return i != index && std::abs(other.room - exhibit.room) <= 1 && !other.hangs() && !other.model &&
                   light.frustum.mayTouch(other.box);
        });
        constexpr float kUnseenRate = 0.5F;  // for a work of which only the light and the shadow show
        const float rate =
            frame.quality.upkeepRate * screenCoverage(exhibit.box, frame.camera) * (shows ? 1 : kUnseenRate);
        if (!frame.isStill()) light.refreshInterval = 1 / rate;
        lights.push_back(std::move(light));
    }
    const auto nearness = [&](size_t i) { return std::pair(exhibits[i].box.distanceTo(frame.camera.eye), i); };
    std::ranges::sort(seen, {}, nearness);
    std::ranges::sort(lights, {}, [&](const VisibleLight& light) { return nearness(light.exhibit); });
}

std::set<size_t> VisibleSet::everyone() const {
    std::set<size_t> all(seen.begin(), seen.end());
    for (const VisibleLight& light : lights) {
        all.insert(light.exhibit);
        all.insert(light.neighbours.begin(), light.neighbours.end());
    }
    return all;
}

void VisibleSet::keepOnly(const std::function<bool(size_t)>& kept) {
    std::erase_if(seen, std::not_fn(kept));
    std::erase_if(lights, [&](const VisibleLight& light) { return !kept(light.exhibit); });
    for (VisibleLight& light : lights) std::erase_if(light.neighbours, std::not_fn(kept));
}

}  // namespace render
