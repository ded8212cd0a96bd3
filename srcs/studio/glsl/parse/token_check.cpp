#include "studio/glsl/parse/token_check.hpp"

namespace glsl {
namespace {

void checkCharacters(TokenSpan tokens) {
    for (const Token& token : tokens) {
        const bool operation = std::string_view("()[]{}.,;:?+-*/%<>=!&|^~").find(token.text[0]) != std::string::npos;
        if (token.kind == Token::Kind::String || (token.kind == Token::Kind::Symbol && !operation)) {
            token.fail("this line has a character that GLSL allows only in comments");
        }
    }
}

void checkBrackets(TokenSpan tokens) {
    std::vector<const Token*> open;
    for (const Token& token : tokens) {
        if (nestingOf(token) > 0) open.push_back(&token);
        if (open.size() > kDeepestBrackets) token.fail(kTooDeep);
        if (nestingOf(token) >= 0) continue;
        if (open.empty()) token.fail(fmt::format("this {} closes nothing", token.text));
        if (*open.back() != (token == ")" ? "(" : token == "]" ? "[" : "{")) {
            const bool strayClosing = *open.back() == "{";
            if (strayClosing) token.fail(fmt::format("this {} closes nothing", token.text));
            break;
        }
        open.pop_back();
    }
    if (!open.empty()) open.back()->fail(fmt::format("this {} is never closed", open.back()->text));
}

/// Limits the depth of statements that nest without braces, such as `if (a) if (b) ...`.
void checkBareStatements(TokenSpan tokens) {
    int heads = 0;
    int parentheses = 0;
    for (const Token& token : tokens) {
        parentheses += token == "(" ? 1 : token == ")" ? -1 : 0;
        if (token == "}" || (token == ";" && parentheses == 0)) heads = 0;
        if (token == "if" || token == "for" || token == "while" || token == "do") ++heads;
        if (heads > kDeepestBrackets) token.fail(kTooDeep);
    }
}

}  // namespace

void checkTokens(TokenSpan tokens) {
    checkCharacters(tokens);
    checkBrackets(tokens);
    checkBareStatements(tokens);
}

}  // namespace glsl
