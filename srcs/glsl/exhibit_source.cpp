#include "glsl/exhibit_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "glsl/dialects/canvas_pragmas.hpp"
#include "glsl/dialects/dialect.hpp"

namespace glsl {
namespace {

bool paints(const Names& functions) { return functions.contains("mainImage") || functions.contains("main"); }

/// A canvas is read with a browser's macros, and any other work as desktop GLSL. Which it is shows only afterwards.
Unit unitOf(const std::vector<SourceFile>& code) {
    const auto isCanvas = [](const Unit& unit) {
        return paints(namesOf(declarationsIn(unit.tokens), Declaration::Kind::Function));
    };
    try {
        if (Unit unit = preprocess(code, kShadertoyMacros); isCanvas(unit)) return unit;
    } catch (const base::Error&) {
        if (Unit unit = preprocess(code, {}); !isCanvas(unit)) return unit;
        throw;
    }
    return preprocess(code, {});
}

Kind kindOf(const Names& functions, const std::filesystem::path& file) {
    if (paints(functions)) return Kind::Canvas;
    if (functions.contains("world")) return Kind::Window;
    if (functions.contains("sdf")) return functions.contains("medium") ? Kind::Glass : Kind::Solid;
    if (functions.contains("medium")) return Kind::Volume;
    throw base::Error({file}, "not an exhibit: it defines none of sdf, medium, world, mainImage and main");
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

/// Other programs' pragmas pass unremarked, as GLSL requires, but one that is nearly ours is probably a slip.
void warnIfIgnored(const Token& name, ExhibitSource& source) {
    static const std::vector<std::string> ours{"title", "author", "about",  "bounds", "aspect",
                                               "light", "period", "buffer", "channel"};
    const auto warn = [&](const std::string& message) {
        source.warnings.push_back(base::describe(name.place.location(), "warning", message));
    };
    const auto near = [&](const std::string& word) { return base::editDistance(name.text, word) <= 2; };
    if (std::ranges::count(ours, name.text) == 0 && std::ranges::any_of(ours, near))
        warn(base::unknown("pragma", name.text, ours));
    if (source.kind != Kind::Canvas && (name == "buffer" || name == "channel")) {
        warn(fmt::format("#pragma {} is only for a canvas, and this is a {}", name.text, nameOf(source.kind)));
    }
}

void readPragma(const Tokens& pragma, ExhibitSource& source) {
    warnIfIgnored(pragma[0], source);
    if (pragma[0] == "title") source.title = unquote(onlyArgument(pragma));
    if (pragma[0] == "author") source.author = unquote(onlyArgument(pragma));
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

ExhibitSource parseExhibit(const SourceFile& file, const std::optional<SourceFile>& common) {
    std::vector<SourceFile> code{file};
    if (common) code.insert(code.begin(), *common);
    const Unit unit = unitOf(code);
    if (unit.tokens.empty()) throw base::Error({file.path}, "the file is empty: it holds no code");
    const Declarations declarations = declarationsIn(unit.tokens);

    ExhibitSource source;
    source.title = file.path.stem().string();
    source.files = unit.files;
    source.parts = unit.parts;
    source.functions = namesOf(declarations, Declaration::Kind::Function);
    source.kind = kindOf(source.functions, file.path);
    if (source.kind == Kind::Window) source.aspect = 1;
    if (source.kind == Kind::Canvas) {
        source.passes = passesOf(std::move(code), unit, declarations);
        readCanvasPragmas(unit.pragmas, source.functions, source.passes);
    } else {
        source.code = file;
    }
    source.parameters = parametersIn(declarations);
    for (const Tokens& pragma : unit.pragmas) readPragma(pragma, source);
    return source;
}

ExhibitSource readExhibit(const std::filesystem::path& file, const std::filesystem::path& common) {
    return parseExhibit(readShader(file), common.empty() ? std::nullopt : std::optional(readShader(common)));
}

}  // namespace glsl
