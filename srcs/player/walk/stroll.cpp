#include "player/walk/stroll.hpp"

#include "player/walk/route.hpp"

namespace player {

Stroll Stroll::towards(glm::vec3 goal, const Visitor& visitor, const show::Show& show, std::optional<glm::vec3> focus) {
    constexpr float kMetresApart = 0.4F;
    // A route knows only the boxes of the works, and no way through one.
    const auto holdsAnEnd = [&](const show::Field& solid) {
        return solid.walkIn &&
               (solid.box.isWithin(kBodyRadius, goal) || solid.box.isWithin(kBodyRadius, visitor.camera.eye));
    };
    if (visitor.camera.world || std::ranges::any_of(show.hall.solids, holdsAnEnd)) return Stroll({goal}, focus);
    const Route route(visitor.camera.eye, goal, show);
    std::vector<glm::vec3> way;
    for (int i = 1; static_cast<float>(i) * kMetresApart < route.length(); ++i)
        way.push_back(route.at(static_cast<float>(i) * kMetresApart / route.length()));
    way.push_back(goal);
    return Stroll(way, focus);
}

bool Stroll::advance(Visitor& visitor, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery) {
    constexpr float kLongestStep = 1 / 30.F;
    const int steps = static_cast<int>(std::ceil(seconds / kLongestStep));
    visitor.flying = false;
    for (int i = 0; i < steps; ++i) {
        if (!step(visitor, seconds / static_cast<float>(steps), hall, sdfQuery)) return false;
    }
    return true;
}

bool Stroll::step(Visitor& visitor, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery) {
    constexpr float kThere = 0.01F, kNear = 0.35F;  // metres
    core::Camera& camera = visitor.camera;
    const auto toNext = [&] { return (way_.front() - camera.roundedEye()) * glm::vec3(1, 0, 1); };
    while (way_.size() > 1 && glm::length(toNext()) < kNear) way_.pop_front();

    core::Camera facing = camera;
    if (focus_) facing.lookAt(*focus_);
    camera = core::between(camera, facing, 1 - std::exp(-4 * seconds));
    if (glm::length(toNext()) < kThere) return glm::distance(camera.forward(), facing.forward()) > 0.003F;

    // The visitor runs while the goal is far, and slows down as it comes near.
    const float pace = std::min(
        0.04F + 0.45F * glm::distance(way_.back() * glm::vec3(1, 0, 1), camera.roundedEye() * glm::vec3(1, 0, 1)),
        0.8F);
    const glm::vec3 inView = glm::normalize(toNext()) * glm::mat3(core::Camera{.yaw = camera.yaw}.worldFromView());
    const glm::dvec3 before = camera.eye;
    visitor.move({pace * glm::vec3(inView.x, 0, -inView.z), true}, seconds, hall, sdfQuery);
    const bool moved = glm::distance(before, camera.eye) > 0.3F * pace * kRunningSpeed * seconds;
    stuck_ = moved ? 0 : stuck_ + seconds;
    return stuck_ < 0.6F;
}

}  // namespace player
