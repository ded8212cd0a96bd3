// Scans a preprocessed shader for declarations. Malformed code is left for the driver to report.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// A declaration's spans point into the tokens that were scanned.
struct Declaration {
    enum class Kind { Function, Prototype, Variable, Uniform, Struct };
    enum class Scope { Global, Local, LoopHead, Member };

    Kind kind = Kind::Variable;
    Scope scope = Scope::Global;
    const Token* name = nullptr;
    TokenSpan qualifiers{};
    std::string type{};       ///< empty for a struct without a name
    TokenSpan fullType{};     ///< such as `float[2]`, or a struct's whole definition
    TokenSpan size{};         ///< an array's brackets
    TokenSpan declarator{};   ///< from the name up to the comma or the semicolon
    TokenSpan initialiser{};  ///< or a function's body
    TokenSpan statement{};    ///< the whole statement; in `float a, b;` two declarations share it
    /// A function's parameters, or the fields of a struct or of a variable that is one.
    std::shared_ptr<const std::vector<Declaration>> members{};

    bool is(std::string_view qualifier) const;
};

using Declarations = std::vector<Declaration>;
using Names = std::set<std::string>;

/// The declarations at the top level only.
Declarations declarationsIn(TokenSpan tokens);
/// The top-level declarations, and those in the bodies of functions.
Declarations allDeclarationsIn(TokenSpan tokens);

Names namesOf(const Declarations& declarations, std::optional<Declaration::Kind> only = {});

}  // namespace glsl
