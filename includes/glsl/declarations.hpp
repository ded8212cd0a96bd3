// What a preprocessed shader declares at its top level. Function bodies are not looked into.
#pragma once

#include "glsl/token.hpp"

namespace glsl {

/// Its spans point into the tokens that were scanned.
struct Declaration {
    enum class Kind { Function, Prototype, Variable, Uniform, Struct };

    Kind kind = Kind::Variable;
    const Token* name = nullptr;
    std::string type;
    TokenSpan initialiser{};
    TokenSpan statement{};  ///< all of it, which `float a, b;` shares between two declarations
};

/// Brackets must balance, as they do after preprocessing. What makes no sense is left for the driver to report.
std::vector<Declaration> declarationsIn(TokenSpan tokens);

/// The pieces between the commas that stand outside all brackets.
std::vector<TokenSpan> splitAtCommas(TokenSpan tokens);

}  // namespace glsl
