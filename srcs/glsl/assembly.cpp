#include "glsl/assembly.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.hpp"

namespace glsl {
namespace {

using Names = std::set<std::string>;

ShaderText write(std::initializer_list<TokenSpan> parts) {
    ShaderText shader{"#version 330 core", {}};
    for (const TokenSpan part : parts) {
        for (const Token& token : part) {
            const bool newLine = shader.origins.empty() || shader.origins.back() != token.place;
            if (newLine) shader.origins.push_back(token.place);
            shader.text += (newLine ? '\n' : ' ') + token.text;
        }
    }
    shader.text += '\n';
    return shader;
}

Names namesOf(const std::vector<Declaration>& declarations, std::optional<Declaration::Kind> only = {}) {
    Names names;
    for (const Declaration& declaration : declarations) {
        if (!only || declaration.kind == only) names.insert(declaration.name->text);
    }
    return names;
}

/// Fields keep their names, so that `surface.roughness = roughness` still means what it did.
void rename(Tokens& tokens, const Names& names) {
    bool inStruct = false;
    for (size_t i = 0; i < tokens.size(); ++i) {
        inStruct = tokens[i] == "struct" || (inStruct && tokens[i] != "}");
        if (!names.contains(tokens[i].text) || (i > 0 && tokens[i - 1] == ".")) continue;
        const bool declaresField =
            inStruct && i + 1 < tokens.size() && (tokens[i + 1] == ";" || tokens[i + 1] == "," || tokens[i + 1] == "[");
        if (!declaresField) tokens[i].text += kAuthorSuffix;
    }
}

/// An author may declare the engine's uniforms again, to keep the file valid for other tools.
Tokens withoutUniforms(const Tokens& tokens, const Names& offered) {
    Tokens kept;
    const Token* next = tokens.data();
    for (const Declaration& declaration : declarationsIn(tokens)) {
        const TokenSpan statement = declaration.statement;
        if (declaration.kind != Declaration::Kind::Uniform || !offered.contains(declaration.name->text)) continue;
        if (!declaration.initialiser.empty() || splitAtCommas(statement).size() > 1) continue;
        kept.insert(kept.end(), next, statement.data());
        next = statement.data() + statement.size();
    }
    kept.insert(kept.end(), next, tokens.data() + tokens.size());
    return kept;
}

/// llvmpipe fetches a uniform again at each use, in every round of a loop, which costs a fractal a third of its
/// time. So each parameter is copied once, into a plain global of the author's name, by `loadParameters()`.
Tokens withParametersCopied(const Tokens& tokens, const std::vector<Parameter>& parameters) {
    std::map<const Token*, std::string> additions;
    std::set<const Token*> uniformNames;
    std::string loader = "void loadParameters(float zero) {";
    for (const Declaration& declaration : declarationsIn(tokens)) {
        const std::string& name = declaration.name->text;
        const auto declares = [&](const Parameter& parameter) { return parameter.name + kAuthorSuffix == name; };
        if (std::ranges::none_of(parameters, declares)) continue;
        uniformNames.insert(declaration.name);
        additions[&declaration.statement.back()] += fmt::format("{} {};", declaration.type, name);
        const char* format = declaration.type == "bool" ? "{0} = {0}{2};" : "{0} = {0}{2} + {1}(zero);";
        loader += fmt::format(fmt::runtime(format), name, declaration.type, kUniformSuffix);
    }
    Tokens result = tokens;
    for (const Token* name : uniformNames) result[name - tokens.data()].text += kUniformSuffix;
    for (const auto& [end, text] : additions) result[end - tokens.data()].text += text;
    result.push_back({.text = loader + "}", .place = tokens.back().place});
    return result;
}

}  // namespace

SourceFile engineFile(const std::string& name) { return readShader(base::dataFolder() / "shaders/engine" / name); }

ShaderText engineShader(const std::string& file, const std::vector<std::string>& defined) {
    return write({preprocess(engineFile(file), defined).tokens});
}

ShaderText exhibitShader(const ExhibitSource& source, const SourceFile& pass, std::vector<std::string> defined) {
    for (const std::string& function : source.functions) defined.push_back("HAS_" + function);
    const Tokens before =
        preprocess(engineFile(source.kind == Kind::Canvas ? "shadertoy.glsl" : "exhibit.glsl")).tokens;
    const Tokens after = preprocess(pass, defined).tokens;

    const auto offered = declarationsIn(before);
    Tokens authored = withoutUniforms(source.unit.tokens, namesOf(offered, Declaration::Kind::Uniform));

    Names taken = namesOf(offered);
    taken.merge(namesOf(declarationsIn(after)));
    for (const std::string& hook : namesOf(offered, Declaration::Kind::Prototype)) taken.erase(hook);
    Names clashing;
    std::ranges::set_intersection(namesOf(declarationsIn(authored)), taken, std::inserter(clashing, clashing.end()));
    for (const Parameter& parameter : source.parameters) clashing.insert(parameter.name);
    rename(authored, clashing);
    return write({before, withParametersCopied(authored, source.parameters), after});
}

}  // namespace glsl
