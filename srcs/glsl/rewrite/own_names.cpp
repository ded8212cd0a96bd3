#include "glsl/rewrite/own_names.hpp"

#include <algorithm>

#include "glsl/rewrite/built_ins.hpp"

namespace glsl {
namespace {

using Kind = Declaration::Kind;

struct Declared {
    Names all;
    Names called;  ///< functions and structs
    std::set<const Declarations*> seen;

    void add(const Declarations& declarations) {
        for (const Declaration& declaration : declarations) {
            all.insert(declaration.name->text);
            const bool isVariable = declaration.kind == Kind::Variable || declaration.kind == Kind::Uniform;
            if (!isVariable) called.insert(declaration.name->text);
            if (declaration.members && seen.insert(declaration.members.get()).second) add(*declaration.members);
        }
    }
};

/// A constant expression cannot call the author's functions, so a call in one means the built-in function.
std::set<const Token*> builtInCallsInConstants(const Declarations& declarations, const Names& functions) {
    std::set<const Token*> calls;
    for (const Declaration& declaration : declarations) {
        if (declaration.kind != Kind::Variable || !declaration.is("const")) continue;
        for (const Token& token : declaration.initialiser) {
            if (functions.contains(token.text) && isBuiltIn(token.text)) calls.insert(&token);
        }
    }
    return calls;
}

}  // namespace

std::string driverName(const std::string& name) {
    const auto spells = [&](const char* letters) { return name.find_first_not_of(letters) == std::string::npos; };
    const bool swizzle = name.size() <= 4 && (spells("xyzw") || spells("rgba") || spells("stpq"));
    return swizzle ? name : name + kAuthorSuffix;
}

Tokens withOwnNames(Tokens tokens, const Names& shared) {
    const Declarations declarations = allDeclarationsIn(tokens);
    Declared declared;
    declared.add(declarations);
    const auto inConstants = builtInCallsInConstants(declarations, namesOf(declarations, Kind::Function));
    Tokens renamed = builtInFormsBeside(declarations);

    for (size_t i = 0; i < tokens.size(); ++i) {
        Token& token = renamed.emplace_back(tokens[i]);
        if (!token.isName() || shared.contains(token.text)) continue;
        const bool member = i > 1 && tokens[i - 1] == ".";
        const bool called = i + 1 < tokens.size() && tokens[i + 1] == "(";
        const bool own = called ? declared.called.contains(token.text) && !member && !inConstants.contains(&tokens[i])
                                : declared.all.contains(token.text) && !(member && tokens[i - 2] == "gl_DepthRange");
        if (own) {
            token.text = driverName(token.text);
        } else if (called) {
            token.text = desktopName(token.text);
        }
    }
    return renamed;
}

}  // namespace glsl
