// An eye that is close to a solid's surface, and what follows from how close: the near plane, perturbation, the torch
// and the haze. Any other view of the solid, such as a mirror's, gets none of them.
#pragma once

#include "gl/draw.hpp"
#include "player/frame/frame.hpp"

namespace player {

class DeepZoom {
public:
    /// Whether the frame's eye is near enough to the box for its clearance to matter.
    static bool isClose(const core::Box& box, const Frame& frame);

    /// `clearance` is in metres from the eye to the surface; 0 far from it, and inside it.
    void follow(const show::Exhibit& solid, const Frame& frame, float clearance, bool mayEase);
    /// How the light has changed since the last call.
    HistoryValidity takeChange();

    /// The near plane moves in by halves as the eye dives. From inside the solid it stays, and cuts the solid open.
    float nearPlane(core::Camera camera, float aspect) const;
    bool perturbsAt(glm::dvec3 eye) const { return perturbs_ && isAt(eye); }
    /// Against a plain ray of the same solid.
    float rayCost() const { return perturbsAt(eye_) ? 2 : 1; }

    /// The uniforms of shaders/engine/works/solid/dive_light.glsl.
    gl::SetUniforms uniformsFor(const core::Box& box, const core::Camera& camera) const;

private:
    /// The points of a lens count as the same eye.
    bool isAt(glm::dvec3 eye) const { return glm::distance(eye, eye_) < 4 * clearance_; }

    glm::dvec3 eye_{0};
    float clearance_ = 0;
    float lightScale_ = 0;  // the clearance, smoothed so that the light does not flicker as things pass close by
    float drawnScale_ = 0;
    bool perturbs_ = false;
};

}  // namespace player
