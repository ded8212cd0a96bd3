#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {

void Edits::drop(TokenSpan tokens) {
    for (const Token& token : tokens) edits_[&token].dropped = true;
}

void Edits::replace(TokenSpan tokens, const std::string& text) {
    drop(tokens);
    before(tokens[0], text);
}

Tokens Edits::made() const {
    Tokens result;
    const Token* next = tokens_.data();
    for (const auto& [token, edit] : edits_) {
        result.insert(result.end(), next, token);
        const size_t first = result.size();
        append(result, edit.before, token->place);
        if (!edit.dropped) result.push_back(*token);
        append(result, edit.after, token->place);
        // The lines stay as they were, since an edit may lie in a directive.
        for (size_t i = first; i < result.size(); ++i) result[i].startsLine = i == first && token->startsLine;
        next = token + 1;
    }
    result.insert(result.end(), next, tokens_.data() + tokens_.size());
    return result;
}

void append(Tokens& tokens, const std::string& text, const Place& place) {
    if (text.empty()) return;
    for (Token& token : tokenize({{}, text})) {
        token.place = place;
        tokens.push_back(std::move(token));
    }
}

}  // namespace glsl
