// Shader text as tokens, each of which knows the file and line it came from.
#pragma once

#include "show/shader_code.hpp"

namespace glsl {

constexpr int kDeepestBrackets = 1000;
constexpr std::string_view kTooDeep = "brackets or statements are nested deeper than the limit of 1,000";

using show::Place;

struct Token {
    enum class Kind { Name, Number, String, Symbol };

    Kind kind = Kind::Symbol;
    std::string text;
    Place place{};
    bool startsLine = false;
    bool afterSpace = false;
    bool finished = false;   ///< it is never expanded, as a macro's name is not inside its own expansion
    bool ofLibrary = false;  ///< it comes from shaders/lib

    bool isName() const { return kind == Kind::Name; }
    bool operator==(std::string_view other) const { return text == other; }
    [[noreturn]] void fail(std::string_view message) const { throw place.error(message); }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Comments and continued lines disappear; any style of line ending is accepted.
Tokens tokenize(show::SourceFile source);

/// The value of a number token, whatever the locale.
std::optional<double> numberIn(const Token& token);

/// 1 for an opening bracket of any shape, -1 for a closing one, otherwise 0.
inline int nestingOf(const Token& token) {
    if (token.kind != Token::Kind::Symbol) return 0;
    const char symbol = token.text[0];
    return symbol == '(' || symbol == '[' || symbol == '{'   ? 1
           : symbol == ')' || symbol == ']' || symbol == '}' ? -1
                                                             : 0;
}

}  // namespace glsl
