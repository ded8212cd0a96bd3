// Shows a canvas as another kind of work, with its code unchanged: its distance function as a solid, or its mainVR as
// a window.
#pragma once

#include "glsl/exhibit_source.hpp"

namespace glsl {

struct Alternative {
    const Kind* kind;
    std::string function;  ///< the author's, which that kind would call
};

/// What a work that was read as a canvas could be, other than what it is now.
std::vector<Alternative> alternativesTo(const ExhibitSource& source);

/// Throws an error at `where` that says what the code lacks. A canvas keeps its passes, so that it can become one
/// again.
void become(ExhibitSource& source, const Kind& kind, const base::Location& where);

/// For a source with an adapter. They define hostDistance and hostColour, or hostWorld, and hold no function that
/// those do not reach.
Tokens adaptedTokens(const ExhibitSource& source);

}  // namespace glsl
