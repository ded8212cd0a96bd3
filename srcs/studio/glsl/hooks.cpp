#include "studio/glsl/hooks.hpp"

#include "studio/glsl/assembly.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/parse/syntax.hpp"

namespace glsl {
namespace {

using Declared = Declaration::Kind;

/// A parameter list, such as "vec3 origin, vec3 direction".
std::string listOf(const Declarations& variables) {
    std::vector<std::string> each;
    for (const Declaration& variable : variables) each.push_back(variable.type + ' ' + variable.name->text);
    return fmt::format("{}", fmt::join(each, ", "));
}

/// A parameter that is not used may have no name, so the types are read from the heading itself.
std::vector<std::string> formOf(const Declaration& function) {
    static const Names harmless{"in", "const", "highp", "mediump", "lowp", "void"};
    std::vector<std::string> form{textOf(function.fullType)};
    for (const TokenSpan parameter : splitAtCommas(inside(from(*function.name, function.statement).subspan(1)))) {
        const auto type =
            std::ranges::find_if(parameter, [](const Token& word) { return !harmless.contains(word.text); });
        if (type != parameter.end()) form.push_back(type->text + (parameter.back() == "]" ? "[]" : ""));
    }
    return form;
}

const Declaration* named(const Declarations& declarations, Declared kind, const std::string& name) {
    const auto found = std::ranges::find_if(
        declarations, [&](const Declaration& each) { return each.kind == kind && *each.name == name; });
    return found == declarations.end() ? nullptr : &*found;
}

}  // namespace

void checkHooks(const Declarations& authored) {
    static const Tokens header = preprocess(engineFile("works/exhibit.glsl")).tokens;
    static const Declarations offered = declarationsIn(header);
    if (const Declaration* dive = named(authored, Declared::Function, "diveSdf");
        dive != nullptr && named(authored, Declared::Function, "startDive") == nullptr)
        dive->name->fail(
            "diveSdf needs \"void startDive(vec3 anchor, vec3 rest)\" too, to know where its offsets start");
    for (const Declaration& hook : offered) {
        const std::string& name = hook.name->text;
        if (hook.kind != Declared::Prototype) continue;
        const Declaration* first = named(authored, Declared::Function, name);
        const auto fits = [&](const Declaration& each) {
            return each.kind == Declared::Function && *each.name == name && formOf(each) == formOf(hook);
        };
        if (first != nullptr && std::ranges::none_of(authored, fits)) {
            first->name->fail(
                fmt::format("the engine calls {0} as \"{1} {0}({2})\"; give it that form, or another name", name,
                            hook.type, listOf(*hook.members)));
        }
        if (const Declaration* own = named(authored, Declared::Struct, hook.type); own != nullptr && first != nullptr) {
            own->name->fail(
                fmt::format("the engine has a struct {0}({1}), which {2}() must return; remove this one, or "
                            "give it another name",
                            hook.type, listOf(*named(offered, Declared::Struct, hook.type)->members), name));
        }
    }
}

}  // namespace glsl
