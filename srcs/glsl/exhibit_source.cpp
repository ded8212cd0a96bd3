#include "glsl/exhibit_source.hpp"

#include <fmt/core.h>

#include <array>

namespace glsl {
namespace {

Kind kindOf(const std::set<std::string>& functions, const std::filesystem::path& file) {
    if (functions.contains("mainImage")) return Kind::Canvas;
    if (functions.contains("world")) return Kind::Window;
    if (functions.contains("sdf")) return functions.contains("medium") ? Kind::Glass : Kind::Solid;
    if (functions.contains("medium")) return Kind::Volume;
    throw base::Error({file}, "not an exhibit: it defines none of sdf, medium, world and mainImage");
}

const Token& onlyArgument(const Tokens& pragma) {
    if (pragma.size() != 2) pragma[0].fail(fmt::format("#pragma {} takes one value", pragma[0].text));
    return pragma[1];
}

double numberArgument(const Tokens& pragma, double lowest, double highest) {
    const auto number = pragma.size() == 2 ? numberIn(pragma[1]) : std::nullopt;
    if (!number || *number < lowest || *number > highest) {
        pragma[0].fail(fmt::format("#pragma {} takes one number, from {} to {}", pragma[0].text, lowest, highest));
    }
    return *number;
}

glm::vec3 pointArgument(const Tokens& pragma) {
    const auto numbers = literalsIn(TokenSpan(pragma).subspan(1));
    if (numbers.size() != 3) pragma[0].fail(fmt::format("#pragma {} takes three numbers: X, Y, Z", pragma[0].text));
    return {numbers[0], numbers[1], numbers[2]};
}

/// Other programs' pragmas pass unremarked, as GLSL requires.
void readPragma(const Tokens& pragma, ExhibitSource& source) {
    if (pragma[0] == "title") source.title = unquote(onlyArgument(pragma));
    if (pragma[0] == "about") source.about = unquote(onlyArgument(pragma));
    if (pragma[0] == "bounds") source.bounds = static_cast<float>(numberArgument(pragma, 1e-6, 1e6));
    if (pragma[0] == "aspect") source.aspect = static_cast<float>(numberArgument(pragma, 0.1, 10));
    if (pragma[0] == "light") source.light = pointArgument(pragma);
    if (pragma[0] == "period") source.period = numberArgument(pragma, 0.1, 1e6);
}

}  // namespace

std::string_view nameOf(Kind kind) {
    constexpr std::array kNames{"solid", "volume", "glass", "window", "canvas", "model"};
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
    if (source.kind == Kind::Window) source.aspect = 1;
    if (source.kind == Kind::Canvas) source.passes = canvasPassesIn(source.unit, source.functions);
    source.parameters = parametersIn(declarations);
    for (const Tokens& pragma : source.unit.pragmas) readPragma(pragma, source);
    return source;
}

}  // namespace glsl
