#include "studio/glsl/adapt/adaptation.hpp"

#include "studio/glsl/adapt/distance_function.hpp"
#include "studio/glsl/adapt/prologue.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/hooks.hpp"
#include "studio/glsl/rewrite/edits.hpp"
#include "studio/glsl/rewrite/page.hpp"

namespace glsl {
namespace {

struct Adaptation {
    const show::CanvasPass* pass;
    std::string function;
    std::optional<Names> ownHooks{};  ///< all its functions, where it has the kind's own hooks and needs no adapter
};

/// A bare sdf may as well be a raymarcher's own, so it counts as a hook only beside another sign of our engine.
bool hasOwnHooks(const Code& code, const show::Kind& kind) {
    const auto defined = [&](const std::string& hook) { return code.functions.contains(hook); };
    if (kind.hooks.empty() || !std::ranges::all_of(kind.hooks[0], defined)) return false;
    if (kind.name == "window") return !defined("mainVR");
    const Names declared = namesOf(code.declarations);
    return std::ranges::any_of(std::array{"Material", "Medium", "detailSize"},
                               [&](const char* name) { return code.mentions(name) > 0 && !declared.contains(name); });
}

/// The picture's pass is asked first. A function of the common code goes with a pass that calls it.
std::optional<Adaptation> adaptationTo(const show::ExhibitSource& source, const show::Kind& kind) {
    std::optional<Adaptation> uncalled;
    for (size_t i = 0; i < source.passes.size(); ++i) {
        const show::CanvasPass& pass = source.passes[(i + source.passes.size() - 1) % source.passes.size()];
        const Code code(preprocess(pass));
        if (source.distance.empty() && hasOwnHooks(code, kind))
            return Adaptation{&pass, kind.hooks[0][0], code.functions};
        if (kind.name == "window" && code.functions.contains("mainVR")) return Adaptation{&pass, "mainVR"};
        if (kind.name != "solid") continue;
        const CallGraph graph(code.declarations);
        const auto found = findDistanceFunction(code.unit.tokens, code.declarations, graph, source.distance);
        if (!found) continue;
        Adaptation adaptation{&pass, found->declaration->name->text};
        if (graph.reachedFrom({pass.function}).contains(adaptation.function)) return adaptation;
        if (!uncalled) uncalled = adaptation;
    }
    return uncalled;
}

std::string whatIsLacking(const show::ExhibitSource& source, const show::Kind& kind) {
    if (kind.name == "window") return "it defines neither mainVR nor world";
    if (kind.name != "solid") return "it lacks the hooks of that kind";
    if (!source.distance.empty())
        return fmt::format("it has no function {} that takes a vec3 first, and returns a distance", source.distance);
    return "it has no function like float map(vec3); name its own with --distance, #pragma distance, or distance in a "
           "gallery file";
}

/// The name of the uniform that the pass's host declares for that quantity.
std::string suppliedOr(const show::CanvasPass& pass, show::Quantity quantity, const char* otherwise) {
    for (const show::HostUniform& uniform : dialectNamed(pass.dialect).uniforms) {
        if (uniform.supplied && uniform.quantity == quantity) return uniform.name;
    }
    return otherwise;
}

Tokens solidAdapter(const Tokens& tokens, const show::ExhibitSource& source, const show::Adapter& adapter) {
    const Declarations declarations = declarationsIn(tokens);
    const CallGraph graph(declarations);
    const auto function = findDistanceFunction(tokens, declarations, graph, adapter.function);
    if (!function) throw core::Error({source.hooks.code.back().path}, "it no longer defines " + adapter.function);
    const Place& place = function->declaration->name->place;

    Tokens added = prologueOf(declarations, graph, source.hooks.function, adapter.function);
    const std::string calling = function->calling("hostPoint", suppliedOr(source.hooks, show::Quantity::Time, "0.0"));
    const std::string colour = adapter.colour.empty()
                                   ? fmt::format("{} return vec4({}, 0, 0, 0);", calling, function->label())
                                   : fmt::format("return vec4({}(hostPoint), 1);", adapter.colour);
    append(added, fmt::format("float hostDistance(vec3 hostPoint) {{ {} return {}; }}", calling, function->distance()),
           place);
    append(added, fmt::format("vec4 hostColour(vec3 hostPoint) {{ {} }}", colour), place);
    return added;
}

}  // namespace

std::vector<Alternative> alternativesTo(const show::ExhibitSource& source) {
    std::vector<Alternative> found;
    if (source.passes.empty()) return found;
    if (!source.kind->flat) found.push_back({&show::kindNamed("canvas"), source.passes.back().function});
    for (const show::Kind& kind : show::kinds()) {
        try {
            const auto adaptation = kind.flat || &kind == source.kind ? std::nullopt : adaptationTo(source, kind);
            if (adaptation) found.push_back({&kind, adaptation->function});
        } catch (const core::Error&) {
            break;  // its trial reports what is wrong with its code
        }
    }
    return found;
}

void become(show::ExhibitSource& source, const show::Kind& kind, const core::Location& where) {
    if (source.passes.empty()) {
        if (&kind == source.kind) return;
        throw core::Error(
            where, fmt::format("it is a {}, and only a canvas can be shown as a {}", source.kind->name, kind.name));
    }
    const std::optional<Adaptation> adaptation = kind.flat ? std::nullopt : adaptationTo(source, kind);
    if (!kind.flat && !adaptation)
        throw core::Error(where, fmt::format("it cannot be a {}: {}", kind.name, whatIsLacking(source, kind)));
    if (adaptation && adaptation->ownHooks) checkHooks(Code(preprocess(*adaptation->pass)).declarations);
    source.kind = &kind;
    source.adapter.reset();
    source.hooks = adaptation ? *adaptation->pass : show::CanvasPass();
    if (!adaptation) return;
    source.functions = adaptation->ownHooks.value_or(kind.hangs ? Names{"world"} : Names{"sdf", "material"});
    if (!adaptation->ownHooks) source.adapter = {adaptation->function};
}

Tokens adaptedTokens(const show::ExhibitSource& source) {
    Tokens tokens = withoutPrecision(preprocess(source.hooks).tokens);
    if (!source.adapter) return tokens;
    if (source.kind->hangs) {
        const std::string size = suppliedOr(source.hooks, show::Quantity::Size, "vec2(640, 360)");
        append(tokens,
               fmt::format("vec3 hostWorld(vec2 at, vec3 origin, vec3 way) {{ vec4 seen; mainVR(seen, at * {}.xy, "
                           "origin, way); return seen.rgb; }}",
                           size),
               Place(tokens.back().place));
    } else {
        std::ranges::move(solidAdapter(tokens, source, *source.adapter), std::back_inserter(tokens));
    }
    // A shape must not depend on which pixel asks for it.
    const Tokens kept = withoutUnreached(tokens, {"hostDistance", "hostColour", "hostWorld"});
    Edits edits(kept);
    for (const Token& token : kept) {
        if (token == "gl_FragCoord") edits.replace({&token, 1}, fmt::format("vec4({}, 0, 1)", kMiddlePixel));
    }
    return edits.made();
}

}  // namespace glsl
