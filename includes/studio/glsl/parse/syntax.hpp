// Where brackets, lists and statements end. Brackets must balance, as they do after preprocessing.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// The index of the first `text` outside all brackets, or the count of tokens. A bracket that closes what was opened
/// before `tokens` ends the search there.
size_t findOutside(TokenSpan tokens, std::string_view text);

/// The tokens from the leading opening bracket to its matching closing bracket, inclusive.
TokenSpan bracketed(TokenSpan tokens);
/// The tokens between the leading opening bracket and its matching closing bracket.
TokenSpan inside(TokenSpan tokens);

/// The pieces between the commas that stand outside all brackets.
std::vector<TokenSpan> splitAtCommas(TokenSpan tokens);

/// The first statement, with its body and any else branches.
TokenSpan firstStatement(TokenSpan tokens);

struct Loop {
    TokenSpan whole{};
    TokenSpan start{};
    TokenSpan condition{};  ///< if empty, it lies just before the semicolon
    TokenSpan step{};
};

/// The parts of the `for`, `while` or `do` loop with which `rest` starts, unless it is malformed.
std::optional<Loop> loopAt(TokenSpan rest);

/// The rest of `tokens`, starting at `first`.
inline TokenSpan from(const Token& first, TokenSpan tokens) { return tokens.subspan(&first - tokens.data()); }

inline bool startsWith(TokenSpan tokens, std::string_view text) { return !tokens.empty() && tokens[0] == text; }

std::string textOf(TokenSpan tokens);

}  // namespace glsl
