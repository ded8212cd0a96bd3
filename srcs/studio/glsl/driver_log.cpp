#include "studio/glsl/driver_log.hpp"

#include <sstream>

#include "studio/files/files.hpp"
#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/library.hpp"
#include "studio/text/pattern.hpp"

namespace glsl {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestLine = 400;
constexpr int kMostCandidates = 6;

std::string inAuthorsNames(const std::string& message) {
    return studio::Pattern(fmt::format(R"(\B{}\b)", show::kAuthorSuffix)).replace(message, "");
}

/// Mesa lists a function's forms as further errors, indented.
std::string candidatesIn(std::istream& lines) {
    constexpr std::string_view kIndented = "error:    ";
    std::string all;
    int count = 0;
    for (std::string line; std::getline(lines, line) && line.find(kIndented) != line.npos;) {
        if (++count > kMostCandidates) return all + "; and more";
        all += (count > 1 ? "; " : " ") + line.substr(line.find(kIndented) + kIndented.size());
    }
    return all;
}

/// A const or an array's size on that line that depends on a uniform. Drivers say only that it is not constant.
std::optional<std::string> explainConstant(const Declarations& declarations, const Place& place) {
    Names changing;
    for (const Declaration& each : declarations) {
        const bool variable = each.kind == Declaration::Kind::Variable || each.kind == Declaration::Kind::Uniform;
        if (!variable) continue;
        const auto changes = [&](const Token& token) { return changing.contains(token.text); };
        const bool here = std::ranges::count(each.statement, place, &Token::place) > 0;
        const auto inValue = std::ranges::find_if(each.initialiser, changes);
        if (here && each.is("const") && inValue != each.initialiser.end()) {
            return fmt::format("{} is a const, but is set from {}, which can change; remove the word const",
                               each.name->text, inValue->text);
        }
        if (const auto inSize = std::ranges::find_if(each.size, changes); here && inSize != each.size.end()) {
            return fmt::format("the size of {} depends on {}, which can change; give it a fixed size", each.name->text,
                               inSize->text);
        }
        if (each.scope == Declaration::Scope::Global && !each.is("const")) changing.insert(each.name->text);
    }
    return std::nullopt;
}

/// A linker knows no lines, but it names a function.
std::optional<core::Error> explainLinking(const Declarations& declarations, const std::string& log) {
    static const studio::Pattern quoted(R"([\s\S]*?[`'"]\w* ?\b(\w+)['"(][\s\S]*)");
    const std::string start = log.substr(0, kLongestLine);
    const std::vector<std::string> match = quoted.match(start);
    if (match.empty()) return std::nullopt;
    for (const Declaration::Kind kind : {Declaration::Kind::Function, Declaration::Kind::Prototype}) {
        for (const Declaration& each : declarations) {
            if (each.kind != kind || *each.name != match[1]) continue;
            const bool recursive = start.find("recurs") != std::string::npos;
            if (!recursive && kind == Declaration::Kind::Function) continue;
            return each.name->place.error(inAuthorsNames(each.name->text) +
                                          (recursive
                                               ? " calls itself, which GLSL does not allow; use a loop"
                                               : " is declared and called, but has no body in this form; define it"));
        }
    }
    return std::nullopt;
}

/// An author can only mend their own file, so it is named even where the driver stumbled in ours.
core::Error blame(const Place& place, const std::string& message, const fs::path& owner) {
    const fs::path& file = place.file->path;
    const bool ours =
        isInLibrary(file) || file.string().starts_with((studio::dataFolder() / "shaders/engine").string());
    if (owner.empty() || !ours) return place.error(message);
    return {{owner}, fmt::format("something here conflicts with the built-in {}", place.error(message).what())};
}

}  // namespace

core::Error errorFromLog(const std::string& log, const ShaderText& shader, const fs::path& file) {
    static const studio::Pattern mesa(R"(\d+:(\d+)\(\d+\): (?:preprocessor )?error: (.*))");
    static const studio::Pattern nvidia(R"(\d+\((\d+)\) : (?:fatal )?error \w+: (.*))");
    static const studio::Pattern apple(R"(ERROR: \d+:(\d+): (.*))");
    const Tokens tokens = tokensOf(shader);
    const Declarations declarations = allDeclarationsIn(tokens);
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        line.resize(std::min(line.size(), kLongestLine));
        for (const studio::Pattern* format : {&mesa, &nvidia, &apple}) {
            const std::vector<std::string> match = format->match(line);
            if (match.empty()) continue;
            const size_t index = std::stoul(match[1]) - 2;
            if (index >= shader.origins.size()) continue;
            const Place& place = shader.origins[index];
            std::string words = match[2] + candidatesIn(lines);
            if (shader.version > 410)
                words += fmt::format("; it asks for GLSL {}, which is more than the OpenGL 4.1 that it gets here",
                                     shader.version);
            return blame(place, inAuthorsNames(explainConstant(declarations, place).value_or(words)), file);
        }
    }
    if (auto explained = explainLinking(declarations, log)) return *explained;
    const size_t start = log.starts_with("error: ") ? std::size("error: ") - 1 : 0;
    return {{file}, inAuthorsNames(log.substr(start, log.find_last_not_of('\n') + 1 - start))};
}

}  // namespace glsl
