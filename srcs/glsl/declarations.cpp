#include "glsl/declarations.hpp"

#include <algorithm>

namespace glsl {
namespace {

/// The index of the first token outside all brackets that passes `test`, or the count of tokens.
template <typename Test>
size_t findOutside(TokenSpan tokens, Test test) {
    int depth = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (depth == 0 && test(i)) return i;
        depth += nestingOf(tokens[i]);
    }
    return tokens.size();
}

size_t findOutside(TokenSpan tokens, const char* text) {
    return findOutside(tokens, [&](size_t i) { return tokens[i] == text; });
}

/// Up to its semicolon, or to the end of a function's body.
TokenSpan firstStatement(TokenSpan tokens) {
    bool inBody = false;
    return tokens.first(findOutside(tokens, [&](size_t i) {
        if (i == 0) return false;
        if (inBody || tokens[i - 1] == ";") return true;
        inBody = tokens[i] == "{" && tokens[i - 1] == ")";
        return false;
    }));
}

std::vector<const Token*> namesOutsideBrackets(TokenSpan tokens) {
    std::vector<const Token*> names;
    findOutside(tokens, [&](size_t i) {
        if (tokens[i].isName()) names.push_back(&tokens[i]);
        return false;
    });
    return names;
}

void scan(TokenSpan statement, std::vector<Declaration>& found) {
    using Kind = Declaration::Kind;
    if (statement[0] == "precision") return;
    const TokenSpan text = statement.back() == ";" ? statement.first(statement.size() - 1) : statement;
    const size_t structure = findOutside(text, "struct");
    if (structure + 1 < text.size()) found.push_back({Kind::Struct, &text[structure + 1], "struct", {}, statement});

    const size_t call = findOutside(text, [&](size_t i) { return i > 1 && text[i] == "(" && text[i - 1].isName(); });
    if (call < findOutside(text, "=")) {
        const Kind kind = statement.back() == "}" ? Kind::Function : Kind::Prototype;
        found.push_back({kind, &text[call - 1], text[call - 2].text, {}, statement});
        return;
    }

    const Kind kind = findOutside(text, "uniform") < text.size() ? Kind::Uniform : Kind::Variable;
    std::string type;
    for (const TokenSpan declarator : splitAtCommas(text)) {
        const size_t equals = findOutside(declarator, "=");
        const auto names = namesOutsideBrackets(declarator.first(equals));
        if (type.empty() && names.size() > 1) type = names[names.size() - 2]->text;
        if (names.empty() || type.empty() || type == "struct") return;
        found.push_back(
            {kind, names.back(), type, declarator.subspan(std::min(equals + 1, declarator.size())), statement});
    }
}

}  // namespace

std::vector<Declaration> declarationsIn(TokenSpan tokens) {
    std::vector<Declaration> found;
    while (!tokens.empty()) {
        const TokenSpan statement = firstStatement(tokens);
        scan(statement, found);
        tokens = tokens.subspan(statement.size());
    }
    return found;
}

std::vector<TokenSpan> splitAtCommas(TokenSpan tokens) {
    std::vector<TokenSpan> pieces;
    for (;;) {
        const size_t comma = findOutside(tokens, ",");
        pieces.push_back(tokens.first(comma));
        if (comma == tokens.size()) return pieces;
        tokens = tokens.subspan(comma + 1);
    }
}

}  // namespace glsl
