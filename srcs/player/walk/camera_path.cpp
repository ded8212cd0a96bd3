#include "player/walk/camera_path.hpp"

namespace player {
namespace {

/// A monotone cubic Hermite spline through evenly spaced values, so it overshoots none of them.
glm::dvec3 curve(const std::vector<glm::dvec3>& values, float progress) {
    const int last = static_cast<int>(values.size()) - 1;
    if (last == 0) return values[0];
    const auto slopeAt = [&](int i) {
        const int from = std::clamp(i - 1, 0, last - 1);
        const int to = std::min(i + 1, last);
        const glm::dvec3 before = values[from + 1] - values[from];
        const glm::dvec3 after = values[to] - values[to - 1];
        return (before * glm::abs(after) + after * glm::abs(before)) / (glm::abs(before) + glm::abs(after) + 1e-300);
    };
    const int i = std::min(static_cast<int>(progress * static_cast<float>(last)), last - 1);
    const double t = double{progress} * last - i;
    return values[i] + (values[i + 1] - values[i]) * t * t * (3 - 2 * t) +
           t * (1 - t) * (slopeAt(i) * (1 - t) - slopeAt(i + 1) * t);
}

/// Appends (yaw, pitch, `other`). The yaw is unwrapped, so that interpolation turns the short way round.
void appendTurn(std::vector<glm::dvec3>& turns, const core::Camera& camera, double other = 0) {
    const double before = turns.empty() ? camera.yaw : turns.back().x;
    turns.emplace_back(before + std::remainder(camera.yaw - before, glm::two_pi<double>()), camera.pitch, other);
}

core::Camera cameraAt(const show::Shot::Pose& pose) {
    core::Camera camera{.eye = pose.eye};
    camera.lookAt(pose.target);
    return camera;
}

}  // namespace

float eased(show::Shot::Ease ease, double progress) {
    const auto t = static_cast<float>(std::clamp(progress, 0.0, 1.0));
    const std::array values{t, 0.5F - 0.5F * std::cos(glm::pi<float>() * t), t * t, t * (2 - t)};
    return values.at(static_cast<size_t>(ease));
}

core::Camera cameraAlong(const std::vector<show::Shot::Pose>& path, float progress) {
    std::vector<glm::dvec3> turns;
    std::vector<glm::dvec3> targets;
    for (const show::Shot::Pose& pose : path) {
        appendTurn(turns, cameraAt(pose), std::log(glm::distance(pose.eye, pose.target)));
        targets.push_back(pose.target);
    }
    const glm::vec3 turn = curve(turns, progress);
    core::Camera camera{.eye = curve(targets, progress), .yaw = turn.x, .pitch = turn.y};
    camera.eye = camera.ahead(-std::exp(turn.z));
    return camera;
}

core::Camera cameraAlong(const Route& route, const core::Camera& from, const core::Camera& to, float progress) {
    constexpr float kLongWay = 7;
    std::vector<glm::dvec3> turns;
    appendTurn(turns, from);
    if (route.length() > kLongWay) appendTurn(turns, cameraAt({route.at(0.4F), route.at(0.8F)}));
    appendTurn(turns, to);
    const glm::vec3 turn = curve(turns, progress);
    return {.eye = route.at(progress), .yaw = turn.x, .pitch = turn.y};
}

}  // namespace player
