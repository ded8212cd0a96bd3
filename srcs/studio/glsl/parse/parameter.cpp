#include "studio/glsl/parse/parameter.hpp"

#include "studio/glsl/parse/preprocessor.hpp"
#include "studio/glsl/parse/syntax.hpp"

namespace glsl {
namespace {

std::optional<double> literalIn(TokenSpan tokens) {
    if (tokens.size() == 1 && (tokens[0] == "true" || tokens[0] == "false")) return tokens[0] == "true" ? 1 : 0;
    if (tokens.size() == 1) return numberIn(tokens[0]);
    if (tokens.size() != 2 || (tokens[0] != "-" && tokens[0] != "+")) return std::nullopt;
    const auto number = numberIn(tokens[1]);
    return number && tokens[0] == "-" ? -*number : number;
}

std::optional<glm::vec4> initialValue(const show::Parameter& parameter, TokenSpan initialiser) {
    const bool constructed = initialiser.size() > 3 && initialiser[0] == parameter.type;
    const auto numbers = literalsIn(constructed ? initialiser.subspan(2, initialiser.size() - 3) : initialiser);
    if (numbers.empty()) return std::nullopt;
    return parameter.valueFrom(numbers, initialiser[0].place.location());
}

void readComment(show::Parameter& parameter, const Token& end) {
    std::string comment = end.place.comment();
    if (comment.starts_with('[')) {
        const size_t close = comment.find(']');
        const auto ends = literalsIn(tokenize({end.place.file->path, comment.substr(1, close - 1)}));
        if (close == std::string::npos || ends.size() != 2 || ends[0] >= ends[1]) {
            end.fail(fmt::format("the range of {} should read [lowest, highest]", parameter.name));
        }
        parameter.range = glm::vec2(ends[0], ends[1]);
        comment.erase(0, comment.find_first_not_of(" \t", close + 1));
    }
    if (!comment.empty()) parameter.label = comment;
}

}  // namespace

std::vector<double> literalsIn(TokenSpan list) {
    std::vector<double> numbers;
    for (const TokenSpan piece : splitAtCommas(list)) {
        const auto number = literalIn(piece);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

show::Preset presetIn(TokenSpan words, const std::vector<show::Parameter>& parameters) {
    show::Preset preset{unquote(words[0]), {}};
    for (const TokenSpan setting : splitAtCommas(words.subspan(1))) {
        if (setting.size() < 3 || setting[1] != "=")
            words[0].fail(R"(a preset should read #pragma preset "Name" parameter = value, parameter = value)");
        const auto parameter = std::ranges::find(parameters, setting[0].text, &show::Parameter::name);
        if (parameter == parameters.end()) {
            std::vector<std::string> known;
            std::ranges::transform(parameters, std::back_inserter(known), &show::Parameter::name);
            setting[0].fail(core::unknown("parameter", setting[0].text, known));
        }
        const auto value = initialValue(*parameter, setting.subspan(2));
        if (!value)
            setting[0].fail(fmt::format("a preset's value for {} must be written in plain numbers", parameter->name));
        preset.values[parameter->name] = *value;
    }
    return preset;
}

std::vector<show::Parameter> parametersIn(const std::vector<Declaration>& declarations) {
    static const std::set<std::string> types{"float", "int", "bool", "vec2", "vec3", "vec4"};
    std::vector<show::Parameter> parameters;
    for (const Declaration& declaration : declarations) {
        if (declaration.kind != Declaration::Kind::Uniform || declaration.initialiser.empty()) continue;
        if (!declaration.size.empty() || !types.contains(declaration.type)) continue;
        show::Parameter parameter{
            .name = declaration.name->text, .type = declaration.type, .label = declaration.name->text};
        parameter.initial = initialValue(parameter, declaration.initialiser);
        readComment(parameter, declaration.statement.back());
        parameters.push_back(std::move(parameter));
    }
    return parameters;
}

}  // namespace glsl
