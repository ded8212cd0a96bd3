// Changes to a shader's tokens, gathered first and made together, so that spans into the tokens stay good meanwhile.
#pragma once

#include "glsl/parse/token.hpp"

namespace glsl {

/// New text takes the place of the token that it stands by, so that errors still point into the author's file.
class Edits {
public:
    explicit Edits(TokenSpan tokens) : tokens_(tokens) {}

    void before(const Token& token, const std::string& text) { edits_[&token].before += ' ' + text; }
    void after(const Token& token, const std::string& text) { edits_[&token].after += ' ' + text; }
    void drop(TokenSpan tokens);
    /// `tokens` must not be empty.
    void replace(TokenSpan tokens, const std::string& text);

    Tokens made() const;

private:
    struct Edit {
        std::string before;
        std::string after;
        bool dropped = false;
    };

    TokenSpan tokens_;
    std::map<const Token*, Edit> edits_;
};

/// Adds text that counts as standing at `place`.
void append(Tokens& tokens, const std::string& text, const Place& place);

}  // namespace glsl
