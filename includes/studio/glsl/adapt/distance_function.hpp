// Finds the function that a raymarcher marches: `map` and its like.
#pragma once

#include "studio/glsl/adapt/call_graph.hpp"

namespace glsl {

struct DistanceFunction {
    const Declaration* declaration;
    std::string part;  ///< the component or field of its result that is the distance; empty for a float

    /// Statements that call it at that point. A further parameter starts at zero, unless it is named as a time.
    std::string calling(const std::string& point, const std::string& clock) const;
    /// Both return expressions to follow those statements. The label is the number that tells its parts apart, or 0.
    std::string distance() const;
    std::string label() const;
};

/// The one of that name, or without a name the likeliest: by what it is called, and by whether normals are taken from
/// it and a loop calls it.
std::optional<DistanceFunction> findDistanceFunction(TokenSpan tokens, const Declarations& declarations,
                                                     const CallGraph& graph, const std::string& named);

}  // namespace glsl
