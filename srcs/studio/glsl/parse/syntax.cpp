#include "studio/glsl/parse/syntax.hpp"

namespace glsl {
namespace {

size_t statementLength(TokenSpan tokens, int depth) {
    size_t length = 0;
    const auto rest = [&] { return tokens.subspan(length); };
    for (;;) {  // an else-if chain is iterated, so that its length does not count as nesting depth
        if (rest().empty()) return length;
        const Token& first = tokens[length];
        if (depth > kDeepestBrackets) first.fail(kTooDeep);
        if (first == "{") return length + bracketed(rest()).size();

        const bool hasHead = first == "if" || first == "for" || first == "while" || first == "switch";
        if (first == "do") {
            ++length;
            length += statementLength(rest(), depth + 1);
        }
        if (!hasHead || !startsWith(rest().subspan(1), "(")) {
            length += findOutside(rest(), ";");
            return length + (startsWith(rest(), ";") ? 1 : 0);
        }
        length += 1 + bracketed(rest().subspan(1)).size();
        length += statementLength(rest(), depth + 1);
        if (first != "if" || !startsWith(rest(), "else")) return length;
        ++length;
    }
}

}  // namespace

size_t findOutside(TokenSpan tokens, std::string_view text) {
    int depth = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (depth == 0 && tokens[i] == text) return i;
        depth += nestingOf(tokens[i]);
        if (depth < 0) return i;
    }
    return tokens.size();
}

TokenSpan bracketed(TokenSpan tokens) { return tokens.first(std::min(inside(tokens).size() + 2, tokens.size())); }

TokenSpan inside(TokenSpan tokens) { return tokens.subspan(1, findOutside(tokens.subspan(1), "")); }

std::vector<TokenSpan> splitAtCommas(TokenSpan tokens) {
    std::vector<TokenSpan> pieces;
    for (;;) {
        const size_t comma = findOutside(tokens, ",");
        pieces.push_back(tokens.first(comma));
        if (comma == tokens.size()) return pieces;
        tokens = tokens.subspan(comma + 1);
    }
}

TokenSpan firstStatement(TokenSpan tokens) { return tokens.first(statementLength(tokens, 0)); }

std::optional<Loop> loopAt(TokenSpan rest) {
    Loop loop{firstStatement(rest)};
    const size_t keyword = rest[0] == "do" ? 1 + firstStatement(rest.subspan(1)).size() : 0;
    if (keyword + 2 >= loop.whole.size() || rest[keyword + 1] != "(") return std::nullopt;
    loop.condition = inside(rest.subspan(keyword + 1));
    if (rest[0] != "for") return loop.condition.empty() ? std::nullopt : std::optional(loop);

    const TokenSpan head = loop.condition;
    loop.start = head.first(findOutside(head, ";"));
    if (loop.start.size() == head.size()) return std::nullopt;
    const TokenSpan tail = head.subspan(loop.start.size() + 1);
    loop.condition = tail.first(findOutside(tail, ";"));
    if (loop.condition.size() == tail.size()) return std::nullopt;
    loop.step = tail.subspan(loop.condition.size() + 1);
    return loop;
}

std::string textOf(TokenSpan tokens) {
    std::string text;
    for (const Token& token : tokens) text += (text.empty() ? "" : " ") + token.text;
    return text;
}

}  // namespace glsl
