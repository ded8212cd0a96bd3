#include "player/works/solid/solid_fit.hpp"

#include "player/works/marched_work.hpp"

namespace player {
namespace {

constexpr Pass kProbe{"common/screen.vert", "works/adapters/probe.frag"};

}  // namespace

/// A tour's ramp keeps the fit that the work started with, or the work would jump in size as it changed.
void SolidFit::update(MarchedWork& work) {
    const show::Tuning& tuning = work.state().tuning.ramping ? work.exhibit().tuning : work.state().tuning;
    const gl::Program& program = work.program(kProbe);
    std::map<std::string, glm::vec4> values = tuning.values;
    std::erase_if(values, [&](const auto& entry) { return !program.reads(show::driverName(entry.first)); });
    if (fittedValues_ == values) return;
    fittedValues_ = values;

    // A moving object is fitted to where it is at several moments.
    const std::vector<double> moments = work.isAnimatedIn(kProbe) ? std::vector{0.0, 1.3, 3.7} : std::vector{0.0};
    gl::Target grid({{gl::Format::Rgba32F}});
    grid.resize({FieldGrid::kSide * FieldGrid::kSide, FieldGrid::kSide});
    const auto probe = [&](const glm::mat4& hostFromCell) {
        std::vector<float> nearest(static_cast<size_t>(grid.rect().area()), std::nanf(""));
        for (const double time : moments) {
            gl::draw(
                {grid, program}, work.uniforms(time - work.state().time),
                [&](const gl::Program& inUse) { work.setParameters(inUse, tuning); },
                gl::Uniforms{{"uHostFromCell", hostFromCell}, {"uSide", FieldGrid::kSide}});
            std::ranges::transform(nearest, grid.readFloats(), nearest.begin(),
                                   [](float known, glm::vec4 now) { return std::fmin(known, now.x); });
        }
        return nearest;
    };
    fit_ = fitObject(probe, work.exhibit().source.framing);
}

void SolidFit::setUniforms(const gl::Program& program, float bounds) const {
    const float hostUnits = fit_.bounds / bounds;  // in one of the box's
    const glm::mat4 hostFromObject =
        glm::mat4(fit_.fieldFromUpright) * glm::translate(fit_.centre) * glm::scale(glm::vec3(hostUnits));
    const glm::vec3 ground = fit_.ground ? glm::vec3((fit_.ground->height - fit_.centre.y) / hostUnits,
                                                     fit_.ground->slope / fit_.steepness, 0.01F * bounds)
                                         : glm::vec3(-1e9F, 1, 0);
    program.set(gl::Uniforms{{"uHostFromObject", hostFromObject},
                             {"uUnitsPerHostDistance", 1 / (hostUnits * fit_.steepness)},
                             {"uGround", ground}});
}

}  // namespace player
