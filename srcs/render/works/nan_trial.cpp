#include "render/works/nan_trial.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace render {
namespace {

/// In the order of the bits of shaders/engine/works/loop_trial.frag.
constexpr std::array kHooks{"sdf",   "material", "medium", "anisotropy", "refractiveIndex",
                            "world", "worldSdf", "diveSdf"};

struct NanUniforms {
    int uFindsNan;
    GL_UNIFORMS(uFindsNan)
};

glsl::Place placeOf(const std::string& hook, const glsl::ExhibitSource& source) {
    const glsl::Tokens tokens = glsl::preprocess(source.hooks).tokens;
    for (const glsl::Declaration& each : glsl::declarationsIn(tokens)) {
        if (each.kind == glsl::Declaration::Kind::Function && *each.name == hook) return each.name->place;
    }
    return tokens.at(0).place;
}

}  // namespace

std::vector<std::string> findNans(const MarchedWork& work, LoopCounter& hooks) {
    constexpr double kLater = 1.37;  // seconds; a formula may be 0 / 0 at the very start alone
    const auto sampleAt = [&](double later) {
        return hooks.sample(LoopCounter::kSize, [&](const gl::Program& program) {
            work.uniforms(later)(program);
            program.set(NanUniforms{1});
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
        const glsl::Place place = placeOf(hook, work.exhibit().source);
        const char* advice = "look for 0 / 0, or for sqrt, pow or log of a number below 0";
        if (std::ranges::all_of(now, isNan) && std::ranges::all_of(later, isNan))
            throw place.error(fmt::format("{} returns NaN everywhere in its box; {}", hook, advice));
        if (hook == "material") continue;  // it need only be right on the surface
        const double share = static_cast<double>(std::ranges::count_if(now, isNan)) / static_cast<double>(now.size());
        warnings.push_back(
            base::describe(place.location(), "warning",
                           fmt::format("{} returns NaN in {:.3g}% of its box, as at ({:.2g}, {:.2g}, {:.2g}); {}", hook,
                                       100 * share, first->x, first->y, first->z, advice)));
    }
    return warnings;
}

}  // namespace render
