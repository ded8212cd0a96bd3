// Which of an author's functions call which. Overloads count as one function.
#pragma once

#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/syntax.hpp"

namespace glsl {

/// Whether the token at that index is a name that is being called.
inline bool isCall(TokenSpan tokens, size_t index) {
    return tokens[index].isName() && startsWith(tokens.subspan(index + 1), "(");
}

class CallGraph {
public:
    explicit CallGraph(const Declarations& declarations);

    /// Both answers include the functions that they are asked about.
    Names reachedFrom(const Names& callers) const { return closure(callers, callees_); }
    Names reaching(const std::string& callee) const { return closure({callee}, callers_); }

private:
    using Edges = std::map<std::string, Names>;
    static Names closure(const Names& start, const Edges& edges);

    Edges callees_;
    Edges callers_;
};

/// Dead code elimination: drops the functions that neither the roots nor any global's initialiser reach.
Tokens withoutUnreached(const Tokens& tokens, Names roots);

}  // namespace glsl
