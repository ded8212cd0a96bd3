#include "player/frame/visible_set.hpp"

#include "player/frame/view.hpp"
#include "player/hall/lamp.hpp"

namespace player {
namespace {

/// The rooms in sight, and the next ones, from which light comes in.
std::pair<int, int> roomsAround(const show::Show& show, const Frame& frame, const PortalCuller& culler) {
    const int last = show.lastRoom();
    const int here = show.roomOf(frame.camera.eye);
    std::pair rooms(here, here);
    while (rooms.first > 0 && culler.isNear(rooms.first - 1)) --rooms.first;
    while (rooms.second < last && culler.isNear(rooms.second + 1)) ++rooms.second;
    return rooms;
}

}  // namespace

float screenCoverage(const core::Box& box, const core::Camera& camera, float most) {
    const float half = box.halfSize.y * box.scale;
    return half / std::max(box.distanceTo(camera.eye) * camera.slope(), half / most);
}

VisibleSet::VisibleSet(const show::Show& show, const Frame& frame, Reach reach)
    : culler(show, frame.camera, frame.aspect()), show_(&show), entered_(frame.camera.world) {
    findMirrors(frame);
    std::vector cullers{culler};
    rooms = roomsAround(show, frame, culler);
    for (const size_t mirror : mirrors) {
        const core::Box& box = show.mirrors[mirror].box;
        cullers.emplace_back(show, frame.camera.mirroredInWall(box.centre, box.turn), frame.aspect(), box);
        const auto [first, last] = roomsAround(show, frame, cullers.back());
        rooms = {std::min(first, rooms.first), std::max(last, rooms.second)};
    }

    const auto& exhibits = show.exhibits;
    std::vector<size_t> candidates;
    for (size_t i = 0; i < exhibits.size(); ++i) {
        const auto isNear = [&](const PortalCuller& each) { return each.isNear(exhibits[i].room); };
        if (std::ranges::any_of(cullers, isNear) || i == entered_) candidates.push_back(i);
    }
    sortByDistance(candidates, frame.camera.eye);

    const glm::vec3 visitor = frame.placeInHall(show);
    const int here = show.roomOf(visitor);
    for (const size_t index : candidates) {
        constexpr float kFarthest = 1.5F * show::kRoomLength;  // a hall of the user's own is one room, however large
        const show::Exhibit& exhibit = exhibits[index];
        const bool shows = index == entered_ || reach == Reach::WholeRooms || culler.mayShow(exhibit.box);
        const auto mirrorShows = [&](const PortalCuller& each) { return each.mayShow(exhibit.box); };
        const bool around =
            culler.sees(exhibit.room) && exhibit.box.isWithin(kFarthest, visitor) && std::abs(exhibit.room - here) <= 1;
        if (shows) seen.push_back(index);
        if (shows || around || std::ranges::any_of(cullers, mirrorShows)) nearby.push_back(index);
        if (!exhibit.hangs()) addLight(index, frame, candidates, cullers);
    }
}

void VisibleSet::findMirrors(const Frame& frame) {
    constexpr size_t kMost = 4;  // each costs as much as the scene
    if (frame.viewMode > ViewMode::Boxes) return;
    const std::vector<show::Mirror>& all = show_->mirrors;
    for (size_t i = 0; i < all.size(); ++i) {
        // The culler alone would pass a mirror that lies aslant behind the eye.
        const core::Box& box = all[i].box;
        if (box.toObject(frame.camera.eye).z > 0 && culler.mayShow(box) && !View::of(frame).screenRectOf(box).empty())
            mirrors.push_back(i);
    }
    std::ranges::sort(mirrors, {}, [&](size_t i) { return std::pair(all[i].box.distanceTo(frame.camera.eye), i); });
    mirrors.resize(std::min(mirrors.size(), kMost));
}

void VisibleSet::addLight(size_t index, const Frame& frame, const std::vector<size_t>& candidates,
                          const std::vector<PortalCuller>& cullers) {
    const show::Exhibit& exhibit = show_->exhibits[index];
    const glm::vec3 position = frame.tunings[index].light;
    VisibleLight light{index, {exhibit.box, position}, {}, lampOf(*show_, exhibit, position)};
    const bool workShows = std::ranges::any_of(cullers, [&](const auto& each) { return each.mayShow(exhibit.box); });
    const bool lightShows = std::ranges::any_of(cullers, [&](const PortalCuller& each) {
        const auto partShows = [&](const show::Prop& part) { return each.mayShow(part.aabb()); };
        return workShows || each.mayShow(light.frustum) || std::ranges::any_of(light.lamp, partShows);
    });
    if (!lightShows && (nearby.empty() || nearby.back() != index)) return;

    std::ranges::copy_if(candidates, std::back_inserter(light.neighbours), [&](size_t i) {
        const show::Exhibit& other = show_->exhibits[i];
        return i != index && std::abs(other.room - exhibit.room) <= 1 && !other.hangs() && !other.model &&
               light.frustum.mayTouch(other.box);
    });
    // A shadow that shows only in the blurred reflections does not follow the clock at all, and a dim lamp's is faint.
    const float strength = std::min(std::sqrt(glm::length(exhibit.spotlight) / 2.5F), 1.F);
    light.prominence = strength * screenCoverage(exhibit.box, frame.camera) * (workShows ? 1 : lightShows ? 0.5F : 0);
    lights.push_back(std::move(light));
}

void VisibleSet::sortByDistance(std::vector<size_t>& works, glm::vec3 eye) const {
    std::vector<std::pair<float, size_t>> ranked;
    ranked.reserve(works.size());
    for (const size_t index : works) ranked.emplace_back(show_->exhibits[index].box.distanceTo(eye), index);
    std::ranges::sort(ranked);
    std::ranges::transform(ranked, works.begin(), [](const auto& each) { return each.second; });
}

VisibleSet VisibleSet::from(const core::Camera& camera, const PortalCuller& itsCuller,
                            std::optional<size_t> leftOut) const {
    VisibleSet other = *this;
    other.culler = itsCuller;
    other.without = leftOut ? leftOut : entered_;
    other.seen.clear();
    const glm::vec4 plane = itsCuller.clipPlane().value_or(glm::vec4(0, 0, 0, 1));
    std::ranges::copy_if(nearby, std::back_inserter(other.seen), [&](size_t index) {
        const core::Box& box = show_->exhibits[index].box;
        return index != other.without && glm::dot(plane, glm::vec4(box.centre, 1)) > 0 && itsCuller.mayShow(box);
    });
    sortByDistance(other.seen, camera.eye);
    return other;
}

std::set<size_t> VisibleSet::everyone() const {
    std::set<size_t> all(nearby.begin(), nearby.end());
    for (const VisibleLight& light : lights) {
        all.insert(light.exhibit);
        all.insert(light.neighbours.begin(), light.neighbours.end());
    }
    return all;
}

void VisibleSet::keepOnly(const std::function<bool(size_t)>& kept) {
    std::erase_if(seen, std::not_fn(kept));
    std::erase_if(nearby, std::not_fn(kept));
    std::erase_if(lights, [&](const VisibleLight& light) { return !kept(light.exhibit); });
    for (VisibleLight& light : lights) std::erase_if(light.neighbours, std::not_fn(kept));
}

}  // namespace player
