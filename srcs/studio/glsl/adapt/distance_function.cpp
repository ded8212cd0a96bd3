#include "studio/glsl/adapt/distance_function.hpp"

namespace glsl {
namespace {

using Declared = Declaration::Kind;

/// The name in lower case, and without underscores.
std::string plain(const std::string& name) {
    std::string letters;
    for (const unsigned char letter : name) {
        if (letter != '_') letters += static_cast<char>(std::tolower(letter));
    }
    return letters;
}

bool holdsAny(const std::string& name, std::initializer_list<const char*> parts) {
    return std::ranges::any_of(parts, [&](const char* part) { return name.find(part) != std::string::npos; });
}

/// The parts of a result that could be a distance, the usual one first. One empty name for a float.
std::vector<std::string> partsOf(const std::string& type, const std::map<std::string, const Declaration*>& structs) {
    if (type == "float") return {""};
    std::vector<std::string> parts;
    if (type == "vec2" || type == "vec3" || type == "vec4") {
        for (int i = 0; i < type.back() - '0'; ++i) parts.insert(parts.end(), {{"xyzw"[i]}, {"rgba"[i]}});
    }
    if (!structs.contains(type)) return parts;
    for (const Declaration& field : *structs.at(type)->members) {
        const std::string name = plain(field.name->text);
        const bool likely = name == "d" || name == "sd" || holdsAny(name, {"dist", "sdf"});
        if (field.type == "float" && field.size.empty())
            parts.insert(likely ? parts.begin() : parts.end(), field.name->text);
    }
    return parts;
}

/// How the code uses its functions.
struct Uses {
    Names inNormals;
    Names inLoops;

    explicit Uses(const Declarations& declarations) {
        for (const Declaration& function : declarations) {
            if (function.kind == Declared::Function) note(function);
        }
    }

private:
    void note(const Declaration& function) {
        const TokenSpan body = function.initialiser;
        const std::string name = plain(function.name->text);
        const bool normal = function.type == "vec3" && (holdsAny(name, {"nor", "grad"}) || name.ends_with("nf"));
        size_t loopEnd = 0;
        for (size_t i = 0; i < body.size(); ++i) {
            if (i >= loopEnd && (body[i] == "for" || body[i] == "while"))
                loopEnd = i + firstStatement(body.subspan(i)).size();
            if (!isCall(body, i)) continue;
            if (normal) inNormals.insert(body[i].text);
            if (i < loopEnd && !normal) inLoops.insert(body[i].text);
        }
    }
};

int scoreOf(const Declaration& function, const Uses& uses) {
    static const Names usual{"map",       "sdf",           "de",       "df",       "scene",   "dist",
                             "getdist",   "getdistance",   "objdf",    "scenesdf", "sdscene", "mapscene",
                             "scenedist", "distancefield", "distfunc", "domodel",  "field"};
    const std::string name = plain(function.name->text);
    const bool differenced = uses.inNormals.contains(function.name->text);
    // A second vector is a ray's direction, or a shape's size.
    const Declarations& parameters = *function.members;
    if (!differenced && parameters.size() > 1 && parameters[1].type == "vec3" && !parameters[1].is("out") &&
        !parameters[1].is("inout"))
        return 0;
    if (holdsAny(name, {"noise", "fbm", "bump", "hash", "tonemap", "envmap"})) return 0;
    return (name == "map"                                              ? 7
            : usual.contains(name)                                     ? 5
            : holdsAny(name, {"map", "scene", "sdf", "dist", "world"}) ? 2
                                                                       : 0) +
           (differenced ? 3 : 0) + (uses.inLoops.contains(function.name->text) ? 2 : 0);
}

/// The part that the code takes most often straight from a call, as in `map(p).w`, or that it steps by or tests in a
/// variable that holds a result, as in `t += hit.w` and `hit.w < 0.001`.
std::string commonestPart(TokenSpan tokens, const std::string& function, const std::vector<std::string>& parts) {
    std::map<std::string, int> counts;
    Names holders;
    for (size_t i = 2; i + 3 < tokens.size(); ++i) {
        const bool held = holders.contains(tokens[i].text) && tokens[i + 1] == ".";
        if (held && (tokens[i - 1] == "+=" || tokens[i + 3] == "<")) ++counts[tokens[i + 2].text];
        if (tokens[i] != function || !isCall(tokens, i)) continue;
        const TokenSpan after = tokens.subspan(i + 1 + bracketed(tokens.subspan(i + 1)).size());
        if (after.size() > 1 && after[0] == ".") counts[after[1].text] += 1;
        if (tokens[i - 1] == "=" && startsWith(after, ";")) holders.insert(tokens[i - 2].text);
    }
    // One use alone more likely asks for the material, and so does a test of the second part, which is often a number
    // for it.
    const auto weight = [&](const std::string& part) {
        return part == "y" && counts[parts[0]] > 0 ? 0 : std::max(counts[part], 1);
    };
    return *std::ranges::max_element(parts, {}, weight);
}

}  // namespace

std::string DistanceFunction::calling(const std::string& point, const std::string& clock) const {
    std::string statements;
    std::string arguments = point;
    for (size_t i = 1; i < declaration->members->size(); ++i) {
        const Declaration& parameter = (*declaration->members)[i];
        const std::string name = plain(parameter.name->text);
        const bool timed = parameter.type == "float" && (name == "t" || holdsAny(name, {"time"}));
        const std::string start = timed                               ? " = " + clock
                                  : parameter.type.starts_with("mat") ? fmt::format(" = {}(1)", parameter.type)
                                                                      : "";
        const bool sampler = parameter.type.starts_with("sampler");
        if (!sampler)
            statements += fmt::format("{} hostArgument{}{}{}; ", parameter.type, i, textOf(parameter.size), start);
        arguments += sampler ? ", iChannel0" : fmt::format(", hostArgument{}", i);
    }
    return fmt::format("{}{} hostResult = {}({});", statements, declaration->type, declaration->name->text, arguments);
}

std::string DistanceFunction::distance() const { return part.empty() ? "hostResult" : "hostResult." + part; }

std::string DistanceFunction::label() const {
    if (!declaration->type.starts_with("vec")) return "0";
    return part == "x" || part == "r" ? "hostResult.y" : "hostResult.x";
}

std::optional<DistanceFunction> findDistanceFunction(TokenSpan tokens, const Declarations& declarations,
                                                     const CallGraph& graph, const std::string& named) {
    constexpr int kConvincing = 5;
    std::map<std::string, const Declaration*> structs;
    for (const Declaration& each : declarations) {
        if (each.kind == Declared::Struct) structs[each.type] = &each;
    }
    const Uses uses(declarations);
    const Names called = graph.reachedFrom({"main", "mainImage"});
    const Declaration* best = nullptr;
    std::tuple<int, bool, std::ptrdiff_t> highest;
    for (const Declaration& each : declarations) {
        if (each.kind != Declared::Function || each.members->empty() || each.members->front().type != "vec3") continue;
        const int score = named.empty() ? scoreOf(each, uses) : *each.name == named ? kConvincing : 0;
        if (score < kConvincing || each.members->front().is("out") || partsOf(each.type, structs).empty()) continue;
        const std::tuple rank(score, called.contains(each.name->text), -std::ssize(*each.members));
        if (best != nullptr && rank < highest) continue;
        best = &each;
        highest = rank;
    }
    if (best == nullptr) return std::nullopt;
    return DistanceFunction{best, commonestPart(tokens, best->name->text, partsOf(best->type, structs))};
}

}  // namespace glsl
