#include "studio/glsl/dialects/host_declarations.hpp"

#include <ranges>

#include "studio/files/files.hpp"
#include "studio/glsl/assembly.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

/// The macro CHANNELn is the type of that channel's sampler.
Tokens headerOf(const show::CanvasPass& pass) {
    std::string text;
    for (const show::HostUniform& uniform : dialectNamed(pass.dialect).uniforms) {
        if (uniform.supplied) text += fmt::format("uniform {} {};\n", uniform.type, uniform.name);
    }
    std::map<std::string, show::Channel> channels = pass.channels;
    std::vector<std::string> defined = pass.defined;
    for (int i = 0; i < show::kChannelCount; ++i)
        defined.push_back(fmt::format("CHANNEL{} {}", i, samplerTypeOf(channels[samplerFor(pass, i)])));
    for (const auto& [sampler, channel] : channels)
        text += fmt::format("uniform {} {};\n", samplerTypeOf(channel), sampler);
    const std::vector<show::SourceFile> files{
        engineFile("canvas/packing.glsl"),
        {studio::dataFolder() / "shaders/hosts/header", text + dialectNamed(pass.dialect).header}};
    return preprocess(files, defined).tokens;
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

Tokens hostDeclarationsFor(const Tokens& authored, const show::CanvasPass& pass, const Place& place) {
    const Tokens header = headerOf(pass);
    const Declarations offered = declarationsIn(header);
    const Declarations own = declarationsIn(authored);
    const Names declared = namesOf(own);

    // The declarations are taken from the last, since a declaration may use those before it.
    Names wanted;
    addNamesIn(authored, wanted);
    std::vector<const Declaration*> chosen;
    for (const Declaration& declaration : std::views::reverse(offered)) {
        if (!wanted.contains(declaration.name->text) || declared.contains(declaration.name->text)) continue;
        chosen.push_back(&declaration);
        addNamesIn(declaration.statement, wanted);
    }
    Tokens tokens;
    for (const Declaration* declaration : std::views::reverse(chosen)) {
        const bool parameter = declaration->kind == Declaration::Kind::Uniform && !declaration->initialiser.empty();
        append(tokens, textOf(declaration->statement), parameter ? declaration->name->place : place);
    }
    if (pass.function != "main") append(tokens, prototypeOfMainImage(own), place);
    return tokens;
}

Tokens withHostDeclarations(const Tokens& authored, const show::CanvasPass& pass, const Place& place) {
    Tokens tokens = hostDeclarationsFor(authored, pass, place);
    tokens.insert(tokens.end(), authored.begin(), authored.end());
    return tokens;
}

}  // namespace glsl
