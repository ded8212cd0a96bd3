#include "glsl/exhibit_source.hpp"

#include <fmt/core.h>

#include <array>

namespace glsl {
namespace {

Kind kindOf(const std::set<std::string>& functions, const std::filesystem::path& file) {
    if (functions.contains("sdf")) return Kind::Solid;
    throw base::Error({file}, "not an exhibit: it needs to define `float sdf(vec3 p)`");
}

const Token& onlyArgument(const Tokens& pragma) {
    if (pragma.size() != 2) pragma[0].fail(fmt::format("#pragma {} takes one value", pragma[0].text));
    return pragma[1];
}

float positiveArgument(const Tokens& pragma) {
    const auto number = pragma.size() == 2 ? numberIn(pragma[1]) : std::nullopt;
    if (!number || *number < 1e-6 || *number > 1e6) {
        pragma[0].fail(fmt::format("#pragma {} takes one positive number", pragma[0].text));
    }
    return static_cast<float>(*number);
}

/// Other programs' pragmas pass unremarked, as GLSL requires.
void readPragma(const Tokens& pragma, ExhibitSource& source) {
    if (pragma[0] == "title") source.title = unquote(onlyArgument(pragma));
    if (pragma[0] == "about") source.about = unquote(onlyArgument(pragma));
    if (pragma[0] == "bounds") source.bounds = positiveArgument(pragma);
}

}  // namespace

std::string_view nameOf(Kind kind) {
    constexpr std::array kNames{"solid", "volume", "glass", "window", "canvas"};
    return kNames.at(static_cast<size_t>(kind));
}

ExhibitSource parseExhibit(SourceFile file) {
    const std::filesystem::path path = file.path;
    ExhibitSource source;
    source.title = path.stem().string();
    source.unit = preprocess(std::move(file));
    if (source.unit.tokens.empty()) throw base::Error({path}, "the file is empty: it holds no code");

    const auto declarations = declarationsIn(source.unit.tokens);
    for (const Declaration& declaration : declarations) {
        if (declaration.kind == Declaration::Kind::Function) source.functions.insert(declaration.name->text);
    }
    source.kind = kindOf(source.functions, path);
    source.parameters = parametersIn(declarations);
    for (const Tokens& pragma : source.unit.pragmas) readPragma(pragma, source);
    return source;
}

}  // namespace glsl
