#include "glsl/dialects/canvas_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "glsl/parse/declarations.hpp"
#include "glsl/parse/preprocessor.hpp"

namespace glsl {
namespace {

bool isSampler(const Declaration& uniform) { return uniform.type.find("sampler") <= 1; }

/// A 3D work has no pass, and gets the uniforms of every host.
bool hostSets(const CanvasPass* pass, const Declaration& uniform) {
    static const Names shadertoy{"vec3 iResolution",
                                 "vec2 iResolution",
                                 "float iTime",
                                 "float iGlobalTime",
                                 "float uTime",
                                 "float iTimeDelta",
                                 "float iFrameRate",
                                 "float iSampleRate",
                                 "int iFrame",
                                 "vec4 iMouse",
                                 "vec4 iDate",
                                 "float iChannelTime",
                                 "vec3 iChannelResolution"};
    static const Names pages{"float time",    "vec2 resolution",   "vec2 mouse",   "vec2 surfaceSize", "float u_time",
                             "float u_delta", "vec2 u_resolution", "vec2 u_mouse", "vec4 u_date"};
    const std::string& name = uniform.name->text;
    const std::string typed = uniform.type + ' ' + name;
    if (pass == nullptr) return typed == "sampler2D uSound" || shadertoy.contains(typed) || pages.contains(typed);
    if (pass->channels.contains(name) || (pass->shadertoy && name.starts_with("iChannel") && isSampler(uniform)))
        return true;
    if (name.ends_with("Resolution") && pass->channels.contains(name.substr(0, name.rfind('R')))) return true;
    return (pass->shadertoy ? shadertoy : pages).contains(typed);
}

void warnOfCode(const Tokens& tokens, const CanvasPass* pass, const Names& elsewhere, Names& warnings) {
    const Declarations declarations = declarationsIn(tokens);
    std::map<std::string, const Token*> firstUses;
    std::set<const Token*> declaring;
    for (const Declaration& declaration : declarations) declaring.insert(declaration.name);
    for (const Token& token : tokens) {
        if (token.isName() && !declaring.contains(&token)) firstUses.emplace(token.text, &token);
    }
    const auto warn = [&](const Token& name, std::string_view message) {
        warnings.insert(base::describe(name.place.location(), "warning", fmt::format("{} {}", name.text, message)));
    };

    for (const Declaration& uniform : declarations) {
        if (uniform.kind != Declaration::Kind::Uniform || !uniform.initialiser.empty()) continue;
        if (!firstUses.contains(uniform.name->text) || hostSets(pass, uniform)) continue;
        warn(*uniform.name, isSampler(uniform)
                                ? "reads black, since no picture is bound to it"
                                : fmt::format("stays 0, since no web host sets a {} of that name", uniform.type));
    }
    const Names declared = namesOf(declarations);
    for (int i = 0; i < kChannelCount && pass == nullptr; ++i) {
        const auto use = firstUses.find(fmt::format("iChannel{}", i));
        if (use != firstUses.end() && !declared.contains(use->first))
            warn(*use->second, "reads black, since only a canvas has channels");
    }
    if (pass == nullptr) return;
    // An export's unbound channels are empty on Shadertoy too, so they get no warning.
    const bool exported = !pass->code.back().part.empty();
    for (int i = 0; i < kChannelCount && pass->shadertoy && !exported; ++i) {
        const auto use = firstUses.find(pass->samplerFor(i));
        if (use == firstUses.end() || pass->channels.contains(use->first) || elsewhere.contains(use->first)) continue;
        warn(*use->second,
             fmt::format("reads black; bind it with #pragma channel {0}, or channel{0} in a gallery file{1}", i,
                         i == 0 ? ", or run an effect with --post" : ""));
    }
}

}  // namespace

std::vector<std::string> warningsAbout(const ExhibitSource& source) {
    Names warnings;
    if (source.passes.empty() && !source.code.text.empty())
        warnOfCode(preprocess(source.code).tokens, nullptr, {}, warnings);
    for (const CanvasPass& pass : source.passes) {
        Names boundElsewhere;  // by passes that are other functions of the same file
        for (const CanvasPass& other : source.passes) {
            if (other.code == pass.code)
                std::ranges::copy(std::views::keys(other.channels),
                                  std::inserter(boundElsewhere, boundElsewhere.end()));
        }
        warnOfCode(preprocess(pass.code, pass.defined).tokens, &pass, boundElsewhere, warnings);
        for (const auto& [sampler, channel] : pass.channels) {
            if (!channel.standsIn) continue;
            std::string files = channel.file.filename().string();
            if (channel.source == Channel::Source::Cubemap) {
                files += fmt::format(" and {} to {}", faceFile(files, 1).string(), faceFile(files, 5).string());
            }
            warnings.insert(base::describe({pass.code.back().path}, "warning",
                                           fmt::format("a stand-in is shown; put {} beside this file", files)));
        }
    }
    return {warnings.begin(), warnings.end()};
}

}  // namespace glsl
