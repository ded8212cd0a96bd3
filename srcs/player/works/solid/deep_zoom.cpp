#include "player/works/solid/deep_zoom.hpp"

#include "player/walk/visitor.hpp"
#include "player/works/solid/solid_distances.hpp"

namespace player {
namespace {

// The torch takes over from the hall's light between these magnifications.
constexpr float kTorchLit = 25;
constexpr float kTorchAlone = 120;

}  // namespace

bool DeepZoom::isClose(const core::Box& box, const Frame& frame) {
    return box.isWithin(std::max(frame.camera.nearReach(frame.aspect()), box.size() / kTorchLit), frame.camera.eye);
}

void DeepZoom::follow(const show::Exhibit& solid, const Frame& frame, float clearance, bool mayEase) {
    // A field that never goes below zero is this small only inside its solid.
    constexpr float kInside = 1 / 500.F;
    eye_ = frame.camera.eye;
    clearance_ = clearance > kInside * leastClearance(eye_, solid.box, solid.perturbs()) ? clearance : 0;
    perturbs_ = needsPerturbation(solid, clearance_);

    const float lag = lightScale_ > 0 && clearance_ > 0 ? std::log2(lightScale_ / clearance_) : 0;
    const bool eases = mayEase && std::abs(lag) > 0.02F && std::abs(lag) < 3;
    lightScale_ = clearance_ * (eases ? std::exp2(0.6F * lag) : 1);
}

HistoryValidity DeepZoom::takeChange() {
    return std::exchange(drawnScale_, lightScale_) == lightScale_ ? HistoryValidity::Valid : HistoryValidity::Relit;
}

float DeepZoom::nearPlane(core::Camera camera, float aspect) const {
    while (isAt(camera.eye) && camera.nearReach(aspect) > clearance_) camera.near /= 2;
    return camera.near;
}

/// The torch is held up and to the left, within the empty sphere round the eye.
gl::SetUniforms DeepZoom::uniformsFor(const core::Box& box, const core::Camera& camera) const {
    if (!isAt(camera.eye)) return gl::setting({{"uTorch", glm::vec3(0)}, {"uDive", 0.F}});
    const glm::vec3 inWorld = glm::mat3(camera.worldFromView()) * glm::vec3(-0.68F, 0.62F, 0.1F) * lightScale_;
    const float dive = glm::smoothstep(std::log(kTorchLit), std::log(kTorchAlone), std::log(box.size() / lightScale_));
    return gl::setting(
        {{"uTorch", inWorld * glm::mat3(box.worldFromObject()) / (box.scale * box.scale)}, {"uDive", dive}});
}

}  // namespace player
