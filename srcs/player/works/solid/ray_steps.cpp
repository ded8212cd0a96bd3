#include "player/works/solid/ray_steps.hpp"

namespace player {
namespace {

constexpr Pass kStepsPass{"common/screen.vert", "works/solid/ray_steps.frag"};
constexpr int kMostSteps = 160;
constexpr float kHit = -1;  // as in that shader, which writes -2 once the ray has left

}  // namespace

TracedRay traceSteps(MarchedWork& solid, DistanceGrid& steps, const TracedRay::Start& start, bool perturbed,
                     bool wait) {
    const core::Box& box = solid.exhibit().box;
    const glm::mat3 turn = glm::mat3(box.worldFromObject()) / box.scale;
    const Pass pass = kStepsPass.perturbedIf(perturbed);
    const DistanceGrid::Layout layout{box.toObject(start.origin), start.direction * turn, solid.stateSeenBy(pass),
                                      perturbed};
    steps.request(layout, {kMostSteps, 1}, wait, [&](const gl::Target& into) {
        gl::draw({into, solid.program(pass)}, solid.uniforms(), solid.anchor(pass, start.origin),
                 gl::Uniforms{{"uOrigin", layout.origin}, {"uDirection", layout.spacing}});
    });
    if (steps.empty()) return {};

    TracedRay ray{{box.toWorld(steps.layout().origin), turn * steps.layout().spacing}};
    for (size_t i = 0; i < kMostSteps && steps[i] >= 0; ++i) ray.steps.push_back(box.scale * steps[i]);
    // A ray that has used up its steps is grazing the surface.
    ray.hits = ray.steps.size() == kMostSteps || steps[ray.steps.size()] == kHit;
    return ray;
}

}  // namespace player
