#include "studio/glsl/rewrite/relay.hpp"

#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

constexpr int kMostComponents = 112;  // of llvmpipe's 128

/// 0 for what cannot be relayed, or starts from a value that the vertex shader could not work out.
int componentsOf(const Declaration& uniform) {
    static const std::map<std::string, int> types{{"float", 1}, {"int", 1},  {"vec2", 2}, {"vec3", 3},
                                                  {"vec4", 4},  {"mat3", 9}, {"mat4", 16}};
    const auto isForeign = [&](const Token& token) { return token.isName() && token != uniform.type; };
    const bool plain = types.contains(uniform.type) && uniform.fullType.size() == 1 && uniform.size.empty() &&
                       uniform.qualifiers.size() == 1 && std::ranges::none_of(uniform.initialiser, isForeign);
    return plain ? types.at(uniform.type) : 0;
}

/// The uniforms that are mentioned again, while there is room.
Declarations worthRelaying(const Tokens& fragment, const Names& taken) {
    std::map<std::string_view, int> mentions;
    for (const Token& token : fragment) mentions[token.text] += 1;
    Declarations chosen;
    int room = kMostComponents;
    for (const Declaration& uniform : declarationsIn(fragment)) {
        const int components = uniform.kind == Declaration::Kind::Uniform ? componentsOf(uniform) : 0;
        const std::string& name = uniform.name->text;
        if (components == 0 || components > room || mentions[name] < 2 || taken.contains(name)) continue;
        room -= components;
        chosen.push_back(uniform);
    }
    return chosen;
}

/// A statement may declare several, so it is written out again, one at a time.
Tokens receiving(const Tokens& fragment, const Names& names) {
    const Declarations declarations = declarationsIn(fragment);
    std::set<const Token*> statements;
    for (const Declaration& each : declarations) {
        if (each.kind == Declaration::Kind::Uniform && names.contains(each.name->text))
            statements.insert(each.statement.data());
    }
    Edits edits(fragment);
    for (const Declaration& each : declarations) {
        if (!statements.contains(each.statement.data())) continue;
        edits.drop(each.statement);
        edits.before(*each.name, names.contains(each.name->text)
                                     ? fmt::format("flat in {} {};", each.type, each.name->text)
                                     : fmt::format("uniform {} {};", each.type, textOf(each.declarator)));
    }
    return edits.made();
}

/// Each uniform is added to a zero that the compiler cannot know, or Mesa would move it back.
Tokens sending(Tokens vertex, const Declarations& uniforms) {
    const Names own = namesOf(declarationsIn(vertex), Declaration::Kind::Uniform);
    const Names names = namesOf(uniforms);
    for (Token& token : vertex) {
        if (own.contains(token.text) && names.contains(token.text)) token.text = Relay::sourceOf(token.text);
        if (token == "main") token.text = "placeVertex";
    }
    std::string declared = "uniform int uRelayZero = 0;";
    std::string copies;
    for (const Declaration& uniform : uniforms) {
        const std::string& name = uniform.name->text;
        const std::string source = Relay::sourceOf(name);
        if (!own.contains(name))
            declared += fmt::format("uniform {} {} {};", uniform.type, source, textOf(uniform.declarator.subspan(1)));
        declared += fmt::format("flat out {} {};", uniform.type, name);
        copies += fmt::format("{} = {} + uRelayZero;", name, source);
    }
    append(vertex, declared + "void main() { placeVertex();" + copies + "}", Place(vertex.back().place));
    return vertex;
}

}  // namespace

Relay relayed(const ShaderText& vertex, const ShaderText& fragment) {
    const Tokens sender = tokensOf(vertex);
    Names taken;
    for (const Declaration& declaration : declarationsIn(sender)) {
        const bool isMesh =
            declaration.is("in") && *declaration.name != "aCorner";  // The proxy box has only eight vertices.
        if (isMesh || declaration.name->text.ends_with(show::kAuthorSuffix)) return {vertex, fragment, {}};
        if (declaration.kind != Declaration::Kind::Uniform) taken.insert(declaration.name->text);
    }
    const Tokens receiver = tokensOf(fragment);
    const Declarations uniforms = worthRelaying(receiver, taken);
    const Names names = namesOf(uniforms);
    return {joined({sending(sender, uniforms)}), joined({receiving(receiver, names)}, fragment.loops, fragment.version),
            names};
}

}  // namespace glsl
