#include "player/walk/dive.hpp"

#include "player/walk/camera_path.hpp"

namespace player {

void Dive::start(std::vector<core::Camera> path, float seconds, bool collides) {
    path_ = std::move(path);
    seconds_ = seconds;
    elapsed_ = 0;
    collides_ = collides;
}

void Dive::flyTowards(const core::Camera& from, glm::dvec3 point) {
    constexpr int kLegs = 16;
    core::Camera facing = from;
    facing.lookAt(point);
    std::vector<core::Camera> path;
    for (int leg = 0; leg <= kLegs; ++leg) {
        const float share = static_cast<float>(leg) / kLegs;
        core::Camera& pose = path.emplace_back(core::between(from, facing, std::min(2 * share, 1.F)));
        pose.eye = glm::mix(point, from.eye, std::pow(0.1, share));
    }
    start(std::move(path), 1.4F, true);
}

void Dive::flyOut(Visitor from, std::optional<Closeness> close, const core::Box& box, float distance,
                  const show::Hall& hall) {
    std::vector<core::Camera> path{from.camera};
    std::transform(trail_.rbegin(), trail_.rend(), std::back_inserter(path), std::mem_fn(&Waypoint::camera));
    float clearance = !trail_.empty() ? trail_.front().clearance : close ? close->metres : box.size() / 4;
    // A dive that began deep has left no trail, so the camera backs away, half as far again in each leg.
    from.camera = path.back();
    for (; box.distanceTo(from.camera.eye) < box.size() / 8; clearance *= 1.5F) {
        from.camera.eye = from.camera.ahead(-clearance / 2);
        path.push_back(from.camera);
    }
    const core::Camera outside = from.camera;
    const glm::vec3 offset = outside.roundedEye() - box.centre;
    from.fly(offset * (distance / glm::length(offset) - 1), hall, {});
    from.camera.lookAt(box.centre);
    constexpr int kLastLegs = 6;
    for (int leg = 1; leg <= kLastLegs; ++leg)
        path.push_back(core::between(outside, from.camera, static_cast<float>(leg) / kLastLegs));
    const float seconds = std::min(0.6F + 0.06F * static_cast<float>(path.size()), 4.F);
    start(std::move(path), seconds, false);
}

/// The straight way from each crumb to the next is clear. A loop in the trail is cut out as soon as it closes.
void Dive::extendTrail(const core::Camera& camera, std::optional<Closeness> close) {
    constexpr float kStartsAt = 6;  // times magnified
    if (!close) return;
    if (close->magnification < kStartsAt) {
        trail_.clear();
        return;
    }
    const auto reaches = [&](const Waypoint& waypoint) {
        return glm::distance(waypoint.camera.eye, camera.eye) < waypoint.clearance / 2;
    };
    if (const auto first = std::ranges::find_if(trail_, reaches); first != trail_.end()) {
        trail_.erase(first + 1, trail_.end());
    } else {
        trail_.push_back({camera, close->metres});
    }
}

void Dive::advance(Visitor& visitor, float seconds, const show::Hall& hall, const SdfQuery& sdfQuery) {
    if (isFlying()) {
        elapsed_ += seconds;
        const auto last = static_cast<float>(path_.size() - 1);
        const float along = last * eased(show::Shot::Ease::Sine, elapsed_ / seconds_);
        const float leg = std::min(std::floor(along), last - 1);
        const core::Camera pose =
            core::between(path_[static_cast<size_t>(leg)], path_[static_cast<size_t>(leg) + 1], along - leg);
        visitor.camera.yaw = pose.yaw;
        visitor.camera.pitch = pose.pitch;
        if (collides_) {
            visitor.fly(pose.eye - visitor.camera.eye, hall, sdfQuery);
        } else {
            visitor.camera.eye = pose.eye;
        }
        if (elapsed_ >= seconds_) stop();
    }
    extendTrail(visitor.camera, visitor.closeness(hall, sdfQuery));
}

}  // namespace player
