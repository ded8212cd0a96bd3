// Edits to a shader's tokens, collected first and applied together, so that spans into the tokens stay valid.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// Inserted text gets the file and line of its neighbouring token, so that errors still point into the author's file.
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

/// Tokenizes `text` and appends it, with the file and line of `place`.
void append(Tokens& tokens, const std::string& text, const Place& place);

}  // namespace glsl
