#include "studio/glsl/dialects/translation.hpp"

#include <iomanip>
#include <sstream>

#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/preprocessor.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {

std::string directiveOf(TokenSpan line) { return line.size() > 1 && line[0] == "#" ? line[1].text : ""; }

std::string spelling(TokenSpan tokens) {
    std::string text;
    for (const Token& token : tokens) text += (token.afterSpace && !text.empty() ? " " : "") + token.text;
    return text;
}

std::vector<double> numbersAmong(TokenSpan tokens) {
    std::vector<double> numbers;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i] == "true" || tokens[i] == "false") numbers.push_back(tokens[i] == "true" ? 1 : 0);
        if (const auto number = numberIn(tokens[i]))
            numbers.push_back(i > 0 && tokens[i - 1] == "-" ? -*number : *number);
    }
    return numbers;
}

void addLine(Tokens& tokens, const std::string& text, const Place& place, TokenSpan rest) {
    append(tokens, text, place);
    for (const Token& token : rest) tokens.emplace_back(token).startsLine = false;
}

Token stringToken(const std::string& text, const Place& place) {
    std::ostringstream quoted;
    quoted << std::quoted(text);
    return {Token::Kind::String, quoted.str(), place};
}

void addWidget(Tokens& tokens, Widget widget, const Place& place) {
    static const Names types{"float", "int", "bool", "vec2", "vec3", "vec4"};
    if (!types.contains(widget.type))
        throw place.error(core::unknown("parameter type", widget.type, {types.begin(), types.end()}));
    const show::Parameter parameter{widget.name, widget.type, widget.label};
    if (widget.type == "int") std::ranges::for_each(widget.initial, [](double& each) { each = std::round(each); });
    const glm::vec4 value = parameter.valueFrom(widget.initial, place.location());
    std::string text;
    for (int i = 0; i < parameter.components(); ++i) text += fmt::format("{}{:#.9g}", i > 0 ? ", " : "", value[i]);
    addLine(tokens, fmt::format("uniform {0} {1} = {0}({2});", widget.type, widget.name, text), place);

    const Token label = stringToken(widget.label, place);
    addLine(tokens, "#pragma host_widget " + widget.name, place, {&label, 1});
    if (!widget.range || !(widget.range->x < widget.range->y)) return;
    const glm::dvec2 range = glm::clamp(*widget.range, -1e30, 1e30);
    const size_t first = tokens.size();
    append(tokens, fmt::format("{:#.9g}, {:#.9g}", range.x, range.y), place);
    tokens[first].startsLine = false;
}

void labelParameters(const std::vector<Tokens>& pragmas, std::vector<show::Parameter>& parameters) {
    std::map<std::string, TokenSpan> widgets;
    for (const Tokens& pragma : pragmas) {
        if (pragma[0] == "host_widget" && pragma.size() > 2) widgets[pragma[1].text] = TokenSpan(pragma).subspan(2);
    }
    for (show::Parameter& parameter : parameters) {
        const auto widget = widgets.find(parameter.name);
        if (widget == widgets.end()) continue;
        if (const std::string label = unquote(widget->second[0]); !label.empty()) parameter.label = label;
        const std::vector<double> ends = numbersAmong(widget->second);
        if (ends.size() == 2) parameter.range = glm::vec2(ends[0], ends[1]);
    }
}

}  // namespace glsl
