#include "glsl/exhibit_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/dialects/canvas_pragmas.hpp"
#include "glsl/dialects/dialect.hpp"
#include "glsl/hooks.hpp"

namespace glsl {
namespace {

bool paints(const Names& functions) {
    const Kind* kind = kindDefining(functions);
    return kind != nullptr && kind->flat;
}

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

glm::vec2 footArgument(const Tokens& pragma) {
    const auto numbers = literalsIn(TokenSpan(pragma).subspan(1));
    if (numbers.size() != 2 || std::abs(numbers[0]) > 1e6 || numbers[1] < 1e-6 || numbers[1] > 1e6)
        pragma[0].fail(
            "#pragma foot takes two numbers: the height of the work's lowest point, and half its plinth's width");
    return {numbers[0], numbers[1]};
}

/// Other programs' pragmas pass unremarked, as GLSL requires, but one that is nearly ours is probably a slip.
void warnIfIgnored(const Token& name, ExhibitSource& source) {
    static const std::vector<std::string> ours{"title",  "author", "about",   "bounds", "aspect", "light",
                                               "period", "buffer", "channel", "preset", "foot",   "dense_rays"};
    const auto warn = [&](const std::string& message) {
        source.warnings.push_back(base::describe(name.place.location(), "warning", message));
    };
    const auto near = [&](const std::string& word) { return base::editDistance(name.text, word) <= 2; };
    if (std::ranges::count(ours, name.text) == 0 && std::ranges::any_of(ours, near))
        warn(base::unknown("pragma", name.text, ours));
    if (!source.kind->flat && (name == "buffer" || name == "channel")) {
        warn(fmt::format("#pragma {} is only for a canvas, and this is a {}", name.text, source.kind->name));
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
    if (pragma[0] == "dense_rays") source.denseRays = true;
    if (pragma[0] == "foot") source.foot = footArgument(pragma);
    if (pragma[0] == "preset" && pragma.size() > 1 && pragma[1].kind == Token::Kind::String) {
        source.presets.push_back(presetIn(TokenSpan(pragma).subspan(1), source.parameters));
    } else if (pragma[0] == "preset") {
        source.warnings.push_back(
            base::describe(pragma[0].place.location(), "warning", "a preset needs a name in quotes"));
    }
}

std::map<std::string, int> fixedValuesIn(const SourceFile& file, const Unit& unit, const Declarations& declarations) {
    Tokens names = unit.macros;
    for (const Declaration& each : declarations) {
        if (each.kind == Declaration::Kind::Variable || each.kind == Declaration::Kind::Uniform)
            names.push_back(*each.name);
    }
    std::map<std::string, int> lines;
    for (const Token& name : names) {
        if (name.place.file->path == file.path) lines[name.text] = name.place.line;
    }
    return lines;
}

}  // namespace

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
    source.kind = kindDefining(source.functions);
    if (source.kind == nullptr)
        throw base::Error({file.path}, "not an exhibit: it defines none of sdf, medium, world, mainImage and main");
    source.aspect = source.kind->aspect;
    if (source.kind->flat) {
        source.passes = passesOf(std::move(code), unit, declarations);
        readCanvasPragmas(unit.pragmas, source.functions, source.passes);
    } else {
        checkHooks(declarations);
        source.code = file;
    }
    source.fixed = fixedValuesIn(file, unit, declarations);
    source.parameters = parametersIn(declarations);
    for (const Tokens& pragma : unit.pragmas) readPragma(pragma, source);
    return source;
}

ExhibitSource readExhibit(const std::filesystem::path& file, const std::filesystem::path& common) {
    return parseExhibit(readShader(file), common.empty() ? std::nullopt : std::optional(readShader(common)));
}

}  // namespace glsl
