#include "studio/glsl/rewrite/own_names.hpp"

#include "studio/glsl/rewrite/built_ins.hpp"

namespace glsl {
namespace {

struct DeclaredNames {
    Names all;
    Names called;  ///< functions and structs
    std::set<const Declarations*> seen;

    void add(const Declarations& declarations) {
        for (const Declaration& declaration : declarations) {
            all.insert(declaration.name->text);
            const bool isVariable =
                declaration.kind == Declaration::Kind::Variable || declaration.kind == Declaration::Kind::Uniform;
            if (!isVariable) called.insert(declaration.name->text);
            if (declaration.members && seen.insert(declaration.members.get()).second) add(*declaration.members);
        }
    }
};

/// A constant expression cannot call the author's functions, so a call in one means the built-in function.
std::set<const Token*> builtInCallsInConstants(const Declarations& declarations, const Names& functions) {
    std::set<const Token*> calls;
    for (const Declaration& declaration : declarations) {
        if (declaration.kind != Declaration::Kind::Variable || !declaration.is("const")) continue;
        for (const Token& token : declaration.initialiser) {
            if (functions.contains(token.text) && isBuiltIn(token.text)) calls.insert(&token);
        }
    }
    return calls;
}

}  // namespace

Tokens withOwnNames(Tokens tokens, const Names& shared) {
    const Declarations declarations = allDeclarationsIn(tokens);
    DeclaredNames declared;
    declared.add(declarations);
    const auto inConstants = builtInCallsInConstants(declarations, namesOf(declarations, Declaration::Kind::Function));
    Tokens renamed = builtInFormsBeside(declarations);

    for (size_t i = 0; i < tokens.size(); ++i) {
        Token& token = renamed.emplace_back(tokens[i]);
        if (!token.isName() || shared.contains(token.text)) continue;
        const bool member = i > 1 && tokens[i - 1] == ".";
        const bool called = i + 1 < tokens.size() && tokens[i + 1] == "(";
        const bool own = called ? declared.called.contains(token.text) && !member && !inConstants.contains(&tokens[i])
                                : declared.all.contains(token.text) && !(member && tokens[i - 2] == "gl_DepthRange");
        if (own) {
            token.text = show::driverName(token.text);
        } else if (called) {
            token.text = desktopName(token.text);
        }
    }
    return renamed;
}

}  // namespace glsl
