#include "glsl/dialects/host_declarations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "glsl/assembly.hpp"
#include "glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

std::vector<std::string> samplerTypes(const CanvasPass& pass) {
    std::vector<std::string> macros;
    for (int i = 0; i < kChannelCount; ++i) {
        const auto channel = pass.channels.find(pass.samplerFor(i));
        const auto source = channel == pass.channels.end() ? Channel::Source::Image : channel->second.source;
        const char* shape = source == Channel::Source::Cubemap  ? "Cube"
                            : source == Channel::Source::Volume ? "3D"
                                                                : "2D";
        macros.push_back(fmt::format("CHANNEL{} sampler{}", i, shape));
    }
    return macros;
}

void addNamesIn(TokenSpan tokens, Names& names) {
    for (const Token& token : tokens) {
        if (token.isName()) names.insert(token.text);
    }
}

/// Shadertoy declares mainImage first, so code above it may call it. The prototype is the author's own heading.
std::string prototypeOfMainImage(const Declarations& declarations) {
    for (const Declaration& function : declarations) {
        if (function.kind != Declaration::Kind::Function || *function.name != "mainImage") continue;
        const Declarations& parameters = *function.members;
        if (parameters.size() == 2 && parameters[0].type == "vec4" && parameters[1].type == "vec2")
            return textOf(function.statement.first(function.statement.size() - function.initialiser.size())) + ';';
    }
    return "";
}

}  // namespace

Tokens withHostDeclarations(const Tokens& authored, const CanvasPass& pass, const Place& place) {
    std::vector<SourceFile> files{engineFile("canvas/packing.glsl")};
    if (pass.shadertoy) files.push_back(engineFile("canvas/shadertoy.glsl"));
    const Tokens header = preprocess(files, samplerTypes(pass)).tokens;
    const Declarations offered = declarationsIn(header);
    const Declarations own = declarationsIn(authored);
    const Names declared = namesOf(own);

    // From the last, since a declaration may use those before it.
    Names wanted;
    addNamesIn(authored, wanted);
    std::string text = pass.function == "main" ? "" : prototypeOfMainImage(own);
    for (const Declaration& declaration : std::views::reverse(offered)) {
        if (!wanted.contains(declaration.name->text) || declared.contains(declaration.name->text)) continue;
        text.insert(0, textOf(declaration.statement) + ' ');
        addNamesIn(declaration.statement, wanted);
    }
    Tokens tokens;
    append(tokens, text, place);
    tokens.insert(tokens.end(), authored.begin(), authored.end());
    return tokens;
}

}  // namespace glsl
