#include "render/works/solid_fit.hpp"

#include <glm/gtx/transform.hpp>

#include "render/works/marched_work.hpp"

namespace render {
namespace {

constexpr Pass kProbe{"common/screen.vert", "works/adapters/probe.frag"};
constexpr int kSide = scene::FieldGrid::kSide;

struct ProbeGridUniforms {
    glm::mat4 uHostFromCell;
    int uSide;
    GL_UNIFORMS(uHostFromCell, uSide)
};

struct FitUniforms {
    glm::mat4 uHostFromObject;
    float uUnitsPerHostDistance;
    glm::vec3 uGround;
    GL_UNIFORMS(uHostFromObject, uUnitsPerHostDistance, uGround)
};

}  // namespace

/// A tour's ramp keeps the fit that the work started with, or the work would jump in size as it changed.
void SolidFit::update(MarchedWork& work) {
    const scene::Tuning& tuning = work.state().tuning.ramping ? work.exhibit().tuning : work.state().tuning;
    const gl::Program& program = work.program(kProbe);
    std::map<std::string, glm::vec4> values = tuning.values;
    std::erase_if(values, [&](const auto& entry) { return !program.reads(glsl::driverName(entry.first)); });
    if (fittedValues_ == values) return;
    fittedValues_ = values;

    // A moving object is fitted to where it is at several moments.
    const std::vector<double> moments = work.isAnimatedIn(kProbe) ? std::vector{0.0, 1.3, 3.7} : std::vector{0.0};
    gl::Target grid({{gl::Format::Rgba32F}});
    grid.resize({kSide * kSide, kSide});
    const auto probe = [&](const glm::mat4& hostFromCell) {
        std::vector<float> nearest(static_cast<size_t>(grid.rect().area()), std::nanf(""));
        for (const double time : moments) {
            gl::draw(
                {grid, program}, work.uniforms(time - work.state().time),
                [&](const gl::Program& inUse) { work.offerParameters(inUse, tuning); },
                ProbeGridUniforms{hostFromCell, kSide});
            std::ranges::transform(nearest, grid.readFloats(), nearest.begin(),
                                   [](float known, glm::vec4 now) { return std::fmin(known, now.x); });
        }
        return nearest;
    };
    fit_ = scene::fitObject(probe, work.exhibit().source.framing);
}

void SolidFit::setUniforms(const gl::Program& program, float bounds) const {
    const float hostUnits = fit_.bounds / bounds;  // in one of the box's
    const glm::mat4 hostFromObject =
        glm::mat4(fit_.fieldFromUpright) * glm::translate(fit_.centre) * glm::scale(glm::vec3(hostUnits));
    const glm::vec3 ground = fit_.ground ? glm::vec3((fit_.ground->height - fit_.centre.y) / hostUnits,
                                                     fit_.ground->slope / fit_.steepness, 0.01F * bounds)
                                         : glm::vec3(-1e9F, 1, 0);
    program.set(FitUniforms{hostFromObject, 1 / (hostUnits * fit_.steepness), ground});
}

}  // namespace render
