#include "player/works/solid/solid_distances.hpp"

#include "player/walk/visitor.hpp"

namespace player {
namespace {

constexpr Pass kGridPass{"common/screen.vert", "works/solid/distance_grid.frag"};
constexpr int kCubeSide = 7;  // as in that shader
constexpr int kMiddle = kCubeSide / 2;
constexpr int kCubes = 4;

}  // namespace

bool needsPerturbation(const show::Exhibit& solid, float clearance) {
    constexpr float kMagnification = 2000;  // a float's step is then a tenth of a pixel
    return solid.perturbs() && clearance * kMagnification < solid.box.size();
}

void SolidDistances::measure(MarchedWork& solid, glm::dvec3 eye, bool wait) {
    const core::Box& box = solid.exhibit().box;
    const auto expected = [&] { return at(box, eye).value_or(box.halfSize.y * box.scale / 4); };
    request(solid, eye, expected(), wait);
    if (wait && needsPerturbation(solid.exhibit(), expected()) != grid_.layout().perturbed)
        request(solid, eye, expected(), wait);
}

void SolidDistances::request(MarchedWork& solid, glm::dvec3 eye, float clearance, bool wait) {
    const show::Exhibit& exhibit = solid.exhibit();
    const core::Box& box = exhibit.box;
    const Pass pass = kGridPass.perturbedIf(needsPerturbation(exhibit, clearance));
    const float metres = std::max(clearance, leastClearance(eye, box, exhibit.perturbs()));
    // About a quarter of the way to the surface. It is a power of two, so that it holds still while the eye does.
    const float spacing = std::exp2(std::floor(std::log2(metres / box.scale / 3)));
    const glm::dvec3 centre = box.toObject(eye);
    grid_.request({centre, glm::vec3(spacing), solid.stateSeenBy(pass), pass.perturbed},
                  {kCubeSide * kCubeSide * kCubeSide, kCubes}, wait, [&](const gl::Target& into) {
                      gl::draw({into, solid.program(pass)}, solid.uniforms(), solid.anchor(pass, eye),
                               gl::Uniforms{{"uCentre", centre}, {"uSpacing", spacing}});
                  });
}

std::optional<float> SolidDistances::at(const core::Box& box, glm::dvec3 point) {
    grid_.poll();
    const float outside = box.distanceTo(point);
    const glm::vec3 offset = box.toObject(point) - grid_.layout().origin;
    float spacing = grid_.layout().spacing.x;
    for (int cube = 0; cube < kCubes && !grid_.empty(); ++cube, spacing *= 3) {
        const glm::vec3 cell = offset / spacing + float{kMiddle};
        if (glm::any(glm::greaterThan(glm::abs(offset / spacing), glm::vec3(kMiddle)))) continue;
        float bound = 0;
        const float interpolated = trilinear(cell, glm::ivec3(kCubeSide), [&](glm::ivec3 corner) {
            const float dist = grid_[((cube * kCubeSide + corner.z) * kCubeSide + corner.y) * kCubeSide + corner.x];
            bound = std::max(bound, dist - spacing * glm::distance(cell, glm::vec3(corner)));
            return dist;
        });
        // Interpolation can miss a thin sheet between the samples, but the Lipschitz bound cannot. A flyer's step is
        // half the distance, so twice that bound is safe.
        return std::max(box.scale * std::clamp(2 * bound, 0.1F * interpolated, interpolated), outside);
    }
    return outside > 0 ? std::optional(outside) : std::nullopt;
}

}  // namespace player
