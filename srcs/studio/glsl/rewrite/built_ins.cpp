#include "studio/glsl/rewrite/built_ins.hpp"

#include <iterator>
#include <sstream>

#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

using Types = std::vector<std::string>;

Types wordsOf(const std::string& text) {
    std::istringstream words(text);
    return {std::istream_iterator<std::string>(words), {}};
}

/// The built-in functions' signatures, by name: the return type, and then the parameter types.
/// T is a float or a vector, V a vector, and B a boolean vector.
const std::multimap<std::string, Types>& forms() {
    static const auto table = [] {
        const std::vector<std::pair<const char*, const char*>> rows{
            {"T T",
             "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt "
             "inversesqrt abs sign floor ceil round trunc fract normalize dFdx dFdy fwidth"},
            {"T T T", "atan pow mod min max step reflect"},
            {"V V float", "mod min max"},
            {"V float V", "step"},
            {"T T T T", "clamp mix smoothstep faceforward"},
            {"V V float float", "clamp"},
            {"V V V float", "mix"},
            {"T T T float", "refract"},
            {"V float float V", "smoothstep"},
            {"float T", "length"},
            {"float T T", "distance dot"},
            {"vec3 vec3 vec3", "cross"},
            {"B V V", "equal notEqual lessThan lessThanEqual greaterThan greaterThanEqual"},
            {"bool B", "any all"},
            {"B B", "not"},
            {"vec4 sampler2D vec2", "texture2D"}};
        std::multimap<std::string, Types> all;
        for (const auto& [form, names] : rows) {
            for (const std::string& name : wordsOf(names)) all.emplace(name, wordsOf(form));
        }
        return all;
    }();
    return table;
}

/// Instantiates a generic signature for vectors of `size` components. Empty if it has no such overload.
Types ofSize(Types form, int size) {
    for (std::string& type : form) {
        if (size == 1 && (type == "V" || type == "B")) return {};
        if (type == "T" && size == 1) type = "float";
        if (type == "T" || type == "V" || type == "B") type = fmt::format("{}vec{}", type == "B" ? "b" : "", size);
    }
    return form;
}

std::string forwarding(const std::string& name, const Types& form) {
    std::string parameters;
    std::string arguments;
    for (size_t i = 1; i < form.size(); ++i) {
        parameters += fmt::format("{}{} x{}", i > 1 ? ", " : "", form[i], i);
        arguments += fmt::format("{}x{}", i > 1 ? ", " : "", i);
    }
    return fmt::format("{} {}({}) {{ return {}({}); }}", form[0], show::driverName(name), parameters, desktopName(name),
                       arguments);
}

}  // namespace

std::string desktopName(const std::string& function) {
    static const std::map<std::string, std::string> names{{"texture2D", "texture"},
                                                          {"textureCube", "texture"},
                                                          {"texture2DProj", "textureProj"},
                                                          {"texture2DLod", "textureLod"},
                                                          {"texture2DLodEXT", "textureLod"},
                                                          {"textureCubeLod", "textureLod"},
                                                          {"textureCubeLodEXT", "textureLod"},
                                                          {"texture2DProjLodEXT", "textureProjLod"},
                                                          {"texture2DGradEXT", "textureGrad"},
                                                          {"textureCubeGradEXT", "textureGrad"},
                                                          {"texture2DProjGradEXT", "textureProjGrad"}};
    const auto found = names.find(function);
    return found == names.end() ? function : found->second;
}

bool isBuiltIn(const std::string& function) { return forms().contains(function); }

Tokens builtInFormsBeside(const Declarations& declarations) {
    std::map<std::string, Place> overloaded;
    std::set<std::pair<std::string, Types>> defined;
    for (const Declaration& function : declarations) {
        if (function.kind != Declaration::Kind::Function || !isBuiltIn(function.name->text)) continue;
        Types parameters;
        for (const Declaration& parameter : *function.members) {
            parameters.push_back(parameter.type + textOf(parameter.size));
        }
        overloaded.emplace(function.name->text, function.name->place);
        defined.emplace(function.name->text, parameters);
    }

    Tokens tokens;
    for (const auto& [name, place] : overloaded) {
        for (auto [form, end] = forms().equal_range(name); form != end; ++form) {
            for (int size = 1; size <= 4; ++size) {
                const Types types = ofSize(form->second, size);
                if (types.empty() || !defined.emplace(name, Types(types.begin() + 1, types.end())).second) continue;
                append(tokens, forwarding(name, types), place);
            }
        }
    }
    return tokens;
}

}  // namespace glsl
