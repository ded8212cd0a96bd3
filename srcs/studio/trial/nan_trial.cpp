#include "studio/trial/nan_trial.hpp"

#include "studio/glsl/dialects/dialect.hpp"

namespace studio {
namespace {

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

}  // namespace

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

}  // namespace studio
