#include "player/walk/tour.hpp"

#include "player/walk/camera_path.hpp"
#include "player/works/canvas/host_uniforms.hpp"

namespace player {
namespace {

constexpr double kFadeSeconds = 0.5;

/// The default path of a shot. In a user's own hall it does not orbit, since only the straight line from the viewpoint
/// to the work is sure to be clear.
std::vector<show::Shot::Pose> closingIn(const show::Exhibit& exhibit, const show::Show& show) {
    const glm::vec3 centre = exhibit.box.centre;
    const glm::vec3 nearer = glm::mix(exhibit.viewpoint, centre, 0.3F);
    const float swing = exhibit.hangs() || show.museumRooms() == 0 ? 0.F
                        : exhibit.viewpoint.x > centre.x           ? -25.F
                                                                   : 25.F;
    return {{exhibit.viewpoint, exhibit.focus}, {core::orbit(nearer, centre, swing), centre}};
}

}  // namespace

Tour::Tour(const show::Show& show, std::span<const show::Shot> script) : show_(show) {
    for (const show::Shot& shot : script) add(shot);
    if (!slots_.empty()) return;

    // The works are visited room by room, in nearest-neighbour order.
    std::map<int, std::vector<const show::Exhibit*>> rooms;
    for (const show::Exhibit& exhibit : show.exhibits) rooms[exhibit.room].push_back(&exhibit);
    glm::vec3 eye = show.entrance;
    for (auto& [room, left] : rooms) {
        while (!left.empty()) {
            const auto next = std::ranges::min_element(
                left, {}, [&](const show::Exhibit* work) { return glm::distance(work->viewpoint, eye); });
            eye = (*next)->viewpoint;
            add({.exhibit = (*next)->name});
            left.erase(next);
        }
    }
    if (slots_.empty()) add({.path = {{show.entrance, show.viewOf({}).second}}});
}

void Tour::add(show::Shot shot) {
    const auto index = shot.exhibit.empty() ? std::nullopt : show_.find(shot.exhibit);
    if (index) {
        const show::Exhibit& exhibit = show_.exhibits[*index];
        for (show::Shot::Pose& pose : shot.path)
            pose = {exhibit.box.toWorld(pose.eye), exhibit.box.toWorld(pose.target)};
        if (shot.path.empty()) shot.path = closingIn(exhibit, show_);
        shot.title = shot.title.value_or(exhibit.title + (exhibit.author.empty() ? "" : ", by " + exhibit.author));
        shot.caption = shot.caption.value_or(exhibit.about);
    }
    if (shot.path.empty()) return;

    Slot slot{std::move(shot), index};
    if (!slots_.empty()) {
        const Slot& before = slots_.back();
        const glm::vec3 from = before.shot.path.back().eye;
        const glm::vec3 to = slot.shot.path[0].eye;
        const bool wasInside = before.exhibit && show_.exhibits[*before.exhibit].box.distanceTo(from) == 0;
        const bool cut = wasInside || worldAt(before, from) || worldAt(slot, to);
        slot.start = before.end();
        slot.travel = cut ? 0 : slot.shot.travel.value_or(1.5 + glm::distance(from, to) / 3);
    }
    slots_.push_back(std::move(slot));
}

std::optional<size_t> Tour::worldAt(const Slot& slot, glm::vec3 eye) const {
    if (!slot.exhibit) return std::nullopt;
    const show::Exhibit& exhibit = show_.exhibits[*slot.exhibit];
    return exhibit.walkable() && exhibit.box.toObject(eye).z < 0 ? slot.exhibit : std::nullopt;
}

float Tour::Slot::progressAt(double time) const { return eased(shot.ease, (time - start - travel) / shot.seconds); }

Tour::Moment Tour::at(double time) const {
    time = std::fmod(time, duration());
    const size_t index = std::ranges::upper_bound(slots_, time, {}, &Slot::start) - slots_.begin() - 1;
    const Slot& slot = slots_[index];
    const double local = time - slot.start - slot.travel;

    Moment moment{cameraAlong(slot.shot.path, slot.progressAt(time)), {}};
    moment.camera.world = worldAt(slot, moment.camera.eye);
    const double opacity =
        std::min({local + std::min(slot.travel, kFadeSeconds), slot.end() - time, kFadeSeconds}) / kFadeSeconds;
    if (opacity > 0)
        moment.caption = {slot.shot.title.value_or(""), slot.shot.caption.value_or(""), static_cast<float>(opacity)};
    if (local >= 0 || slot.travel == 0) return moment;

    // Where no route exists, the travel is a cut.
    const core::Camera from = cameraAlong(slots_[index - 1].shot.path, 1);
    const Route& route = routes_.try_emplace(index, from.eye, moment.camera.eye, show_).first->second;
    if (route.exists())
        moment.camera = cameraAlong(route, from, moment.camera, eased(show::Shot::Ease::Sine, 1 + local / slot.travel));
    return moment;
}

void Tour::tune(std::vector<show::Tuning>& tunings, double time) const {
    const double looped = std::fmod(time, duration());
    const auto apply = [&](const Slot& slot) {
        if (!slot.exhibit) return;
        show::Tuning& tuning = tunings[*slot.exhibit];
        const float progress = slot.progressAt(looped);
        for (const auto& [name, ramp] : slot.shot.ramps) {
            if (tuning.values.contains(name)) tuning.values[name] = ramp.from + (ramp.to - ramp.from) * progress;
            tuning.ramping = progress > 0 && progress < 1;
        }
        if (slot.shot.time && slot.start <= looped)
            tuning.timeShift = *slot.shot.time - slot.start - duration() * std::round((time - looped) / duration());
    };
    const auto played = std::ranges::upper_bound(slots_, looped, {}, &Slot::start);
    // Shots still to come are applied first, in reverse, so that a parameter waits at the start of its first ramp.
    std::for_each(slots_.rbegin(), std::make_reverse_iterator(played), apply);
    std::for_each(slots_.begin(), played, apply);
}

}  // namespace player
