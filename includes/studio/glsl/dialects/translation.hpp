// What the dialects use to turn their own directives into GLSL and pragmas. New tokens keep the author's file and line.
#pragma once

#include "show/parameter.hpp"
#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// The name after the line's #, or nothing if the line is no directive.
std::string directiveOf(TokenSpan line);

/// The tokens as they were written, with single spaces.
std::string spelling(TokenSpan tokens);

/// Every number among the tokens, with its sign. `true` and `false` are 1 and 0.
std::vector<double> numbersAmong(TokenSpan tokens);

/// Adds a line of `text`, and then of `rest`.
void addLine(Tokens& tokens, const std::string& text, const Place& place, TokenSpan rest = {});

/// A user's text as a string token.
Token stringToken(const std::string& text, const Place& place);

/// A control that a host's file declares, which becomes a parameter.
struct Widget {
    std::string type;
    std::string name;
    std::vector<double> initial{0};  ///< one number serves for all components
    std::optional<glm::dvec2> range{};
    std::string label{};
};

/// Adds its uniform, and a pragma that `labelParameters` reads.
void addWidget(Tokens& tokens, Widget widget, const Place& place);
void labelParameters(const std::vector<Tokens>& pragmas, std::vector<show::Parameter>& parameters);

}  // namespace glsl
