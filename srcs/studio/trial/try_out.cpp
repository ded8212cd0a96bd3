#include "studio/trial/try_out.hpp"

#include "studio/trial/nan_trial.hpp"

namespace studio {
namespace {

using player::LoopCounter;

std::vector<std::string> tryCanvas(const player::Work& work) {
    constexpr int kSteps = 3;
    const show::ExhibitSource& source = work.exhibit().source;
    player::CanvasPasses passes(work);
    passes.cubemapSide = LoopCounter::kSize.y;
    std::vector<LoopCounter> counters;
    for (size_t i = 0; i < source.passes.size(); ++i) {
        passes.program(i);  // so that an error in the code is reported without the counters in it
        counters.emplace_back(work.requestFor(source.passes[i], show::Loops::Reported));
    }
    std::optional<std::string> warning;
    passes.beforeDraw = [&](size_t pass, glm::ivec2 size) {
        auto found = counters[pass].run(
            size, [&](const gl::Program& program) { passes.setUniforms(program, source.passes[pass], size); });
        if (!warning) warning = std::move(found);
    };
    passes.resizeBuffers(LoopCounter::kSize, source.aspect);
    passes.turnTo(work.state().time, player::stepAt(work.state().time));
    for (int step = 0; step < kSteps && passes.hasHistory(); ++step) {
        passes.turnTo(step / player::kStepsPerSecond, step);
        passes.playBuffers();
    }
    if (!passes.hasHistory()) passes.playBuffers();
    passes.beforeDraw(source.passes.size() - 1, LoopCounter::kSize);
    return warning ? std::vector{*warning} : std::vector<std::string>();
}

std::vector<std::string> tryMarched(player::MarchedWork& work) {
    LoopCounter hooks = work.newLoopCounter();
    const std::optional<std::string> tooLong = hooks.run(LoopCounter::kSize, work.uniforms());
    work.beginFrame();  // only now, since probing would take minutes over a loop that does not end
    std::vector<std::string> warnings = findNans(work, hooks);
    if (tooLong) warnings.push_back(*tooLong);
    if (work.lacksSurface())
        warnings.push_back(
            core::describe({work.exhibit().file}, "warning",
                           "probing finds no surface within 250 units of the origin; give its centre and bounds"));
    return warnings;
}

}  // namespace

std::vector<std::string> tryOut(player::Work& work) {
    if (auto* marched = dynamic_cast<player::MarchedWork*>(&work)) return tryMarched(*marched);
    return work.exhibit().kind().flat ? tryCanvas(work) : std::vector<std::string>();
}

}  // namespace studio
