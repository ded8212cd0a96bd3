#include "studio/trial/try_out.hpp"

#include "player/works/marched_work.hpp"
#include "studio/glsl/dialects/dialect.hpp"

namespace studio {
namespace {

using player::LoopCounter;

/// The hooks, in the order of the bits of shaders/engine/works/loop_trial.frag.
constexpr std::array kHooks{"sdf",   "material", "medium", "anisotropy", "refractiveIndex",
                            "world", "worldSdf", "diveSdf"};

show::Place placeOf(const std::string& hook, const show::ExhibitSource& source) {
    const glsl::Tokens tokens = glsl::preprocess(source.hooks).tokens;
    for (const glsl::Declaration& each : glsl::declarationsIn(tokens)) {
        if (each.kind == glsl::Declaration::Kind::Function && *each.name == hook) return each.name->place;
    }
    return tokens.at(0).place;
}

/// Throws for a hook that returns nothing but NaN. One that does so only in places, or only now, gets a warning.
std::vector<std::string> findNans(const player::MarchedWork& work, player::LoopCounter& hooks) {
    constexpr double kLater = 1.37;  // seconds; a formula may be 0 / 0 at the very start alone
    const auto sampleAt = [&](double later) {
        return hooks.sample(player::LoopCounter::kSize, [&](const gl::Program& program) {
            work.uniforms(later)(program);
            program.set(gl::Uniforms{{"uFindsNan", 1}});
        });
    };
    const std::vector<glm::vec4> now = sampleAt(0);
    const std::vector<glm::vec4> later = sampleAt(kLater);

    std::vector<std::string> warnings;
    for (size_t bit = 0; bit < kHooks.size(); ++bit) {
        const auto isNan = [&](glm::vec4 sample) { return (static_cast<unsigned>(sample.w) >> bit & 1U) != 0; };
        const auto first = std::ranges::find_if(now, isNan);
        if (first == now.end()) continue;
        const std::string hook = kHooks.at(bit);
        const show::Place place = placeOf(hook, work.exhibit().source);
        const char* advice = "look for 0 / 0, or for sqrt, pow or log of a number below 0";
        if (std::ranges::all_of(now, isNan) && std::ranges::all_of(later, isNan))
            throw place.error(fmt::format("{} returns NaN everywhere in its box; {}", hook, advice));
        if (hook == "material") continue;  // it need only be right on the surface
        const double share = static_cast<double>(std::ranges::count_if(now, isNan)) / static_cast<double>(now.size());
        warnings.push_back(
            core::describe(place.location(), "warning",
                           fmt::format("{} returns NaN in {:.3g}% of its box, as at ({:.2g}, {:.2g}, {:.2g}); {}", hook,
                                       100 * share, first->x, first->y, first->z, advice)));
    }
    return warnings;
}

void tryCanvas(const player::Work& work) {
    constexpr int kSteps = 3;
    const show::ExhibitSource& source = work.exhibit().source;
    player::CanvasPasses passes(work);
    passes.cubemapSide = LoopCounter::kSize.y;
    std::vector<LoopCounter> counters;
    for (size_t i = 0; i < source.passes.size(); ++i) {
        passes.program(i);  // so that an error in the code is reported without the counters in it
        counters.emplace_back(work.requestFor(source.passes[i], show::Loops::Reported));
    }

    passes.beforeDraw = [&](size_t pass, glm::ivec2 size) {
        work.noteLoops(counters[pass].run(
            size, [&](const gl::Program& program) { passes.setUniforms(program, source.passes[pass], size); }));
    };
    passes.resizeBuffers(LoopCounter::kSize, source.aspect);
    passes.turnTo(work.state().time, player::stepAt(work.state().time));
    for (int step = 0; step < kSteps && passes.hasHistory(); ++step) {
        passes.turnTo(step / player::kStepsPerSecond, step);
        passes.playBuffers();
    }
    if (!passes.hasHistory()) passes.playBuffers();
    passes.beforeDraw(source.passes.size() - 1, LoopCounter::kSize);
}

std::vector<std::string> tryMarched(player::MarchedWork& work) {
    LoopCounter hooks = work.newLoopCounter();
    work.noteLoops(hooks.run(LoopCounter::kSize, work.uniforms()));
    work.beginFrame();  // only now, since probing would take minutes over a loop that does not end
    std::vector<std::string> warnings = findNans(work, hooks);

    if (work.lacksSurface())
        warnings.push_back(
            core::describe({work.exhibit().file}, "warning",
                           "probing finds no surface within 250 units of the origin; give its centre and bounds"));
    return warnings;
}

}  // namespace

std::vector<std::string> tryOut(player::Work& work) {
    if (auto* marched = dynamic_cast<player::MarchedWork*>(&work)) return tryMarched(*marched);
    if (work.exhibit().kind().flat) tryCanvas(work);
    return {};
}

}  // namespace studio
