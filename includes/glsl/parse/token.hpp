// Shader text as tokens, each of which knows the file and line it came from.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace glsl {

constexpr int kDeepestBrackets = 1000;
constexpr std::string_view kTooDeep = "brackets or statements are nested deeper than the limit of 1,000";

struct SourceFile {
    std::filesystem::path path;
    std::string text;
    std::string part{};                     ///< which tab of a Shadertoy export
    std::map<int, std::string> comments{};  ///< the text after `//`, by line
    int linesBefore = 0;                    ///< an offset that only __LINE__ adds

    bool operator==(const SourceFile&) const = default;
};

struct Place {
    std::shared_ptr<const SourceFile> file;
    int line = 0;

    bool operator==(const Place&) const = default;
    base::Location location() const { return {file->path, line, file->part}; }
    /// What follows `//` on that line, without the spaces round it.
    std::string comment() const;
    /// An error that quotes the source line under its message.
    base::Error error(std::string_view message) const;
};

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
Tokens tokenize(SourceFile source);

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
