#include "studio/glsl/dialects/input_warnings.hpp"

#include <ranges>

#include "studio/glsl/adapt/adaptation.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/dialect.hpp"

namespace glsl {
namespace {

bool isSampler(const Declaration& uniform) { return uniform.type.find("sampler") <= 1; }

bool isNumbered(const show::CanvasPass& pass, const std::string& name) {
    return dialectNamed(pass.dialect).samplerPrefix == "iChannel" && pass.numberedSamplers.empty() &&
           name.starts_with("iChannel");
}

bool hostSets(const show::CanvasPass& pass, const Declaration& uniform) {
    const std::string& name = uniform.name->text;
    if (pass.channels.contains(name) || (isSampler(uniform) && (isNumbered(pass, name) || name == "uSound")))
        return true;
    if (name.ends_with("Resolution") && pass.channels.contains(name.substr(0, name.rfind('R')))) return true;
    return std::ranges::any_of(dialectNamed(pass.dialect).uniforms, [&](const show::HostUniform& each) {
        return each.type == uniform.type && each.name == name;
    });
}

void warnOfCode(const Tokens& tokens, const show::CanvasPass& pass, const Names& elsewhere, Names& warnings) {
    const Declarations declarations = declarationsIn(tokens);
    std::map<std::string, const Token*> firstUses;
    std::set<const Token*> declaring;
    for (const Declaration& declaration : declarations) declaring.insert(declaration.name);
    for (const Token& token : tokens) {
        if (token.isName() && !declaring.contains(&token)) firstUses.emplace(token.text, &token);
    }
    const auto warn = [&](const Token& name, std::string_view message) {
        warnings.insert(core::describe(name.place.location(), "warning", fmt::format("{} {}", name.text, message)));
    };

    for (const Declaration& uniform : declarations) {
        if (uniform.kind != Declaration::Kind::Uniform || !uniform.initialiser.empty()) continue;
        if (!firstUses.contains(uniform.name->text) || hostSets(pass, uniform)) continue;
        warn(*uniform.name, isSampler(uniform)
                                ? "reads black, since no picture is bound to it"
                                : fmt::format("stays 0, since its host sets no {} of that name", uniform.type));
    }
    // An export's unbound channels are empty on Shadertoy too, so they get no warning.
    const bool exported = !pass.code.back().part.empty();
    for (int i = 0; i < show::kChannelCount && isNumbered(pass, samplerFor(pass, i)) && !exported; ++i) {
        const auto use = firstUses.find(samplerFor(pass, i));
        if (use == firstUses.end() || pass.channels.contains(use->first) || elsewhere.contains(use->first)) continue;
        warn(*use->second,
             fmt::format("reads black; bind it with #pragma channel {0}, or channel{0} in a gallery file{1}", i,
                         i == 0 ? ", or run an effect with --post" : ""));
    }
}

}  // namespace

std::vector<std::string> warningsAbout(const show::ExhibitSource& source) {
    Names warnings;
    for (const show::CanvasPass* each : source.passesInUse()) {
        const show::CanvasPass& pass = *each;
        Names boundElsewhere;  // by passes that are other functions of the same file
        for (const show::CanvasPass& other : source.passes) {
            if (other.code == pass.code)
                std::ranges::copy(std::views::keys(other.channels),
                                  std::inserter(boundElsewhere, boundElsewhere.end()));
        }
        warnOfCode(each == &source.hooks ? adaptedTokens(source) : preprocess(pass).tokens, pass, boundElsewhere,
                   warnings);
        for (const auto& [sampler, channel] : pass.channels) {
            if (!channel.standsIn) continue;
            std::string files = channel.file.filename().string();
            if (channel.source == show::Channel::Source::Cubemap) {
                files += fmt::format(" and {} to {}", faceFile(files, 1).string(), faceFile(files, 5).string());
            }
            warnings.insert(core::describe({pass.code.back().path}, "warning",
                                           fmt::format("a stand-in is shown; put {} beside this file", files)));
        }
    }
    return {warnings.begin(), warnings.end()};
}

}  // namespace glsl
