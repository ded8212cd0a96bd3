// Shows a canvas as another kind of work, with its code unchanged: its distance function as a solid, or its mainVR as
// a window.
#pragma once

#include "show/exhibit_source.hpp"
#include "studio/glsl/parse/token.hpp"

namespace glsl {

struct Alternative {
    const show::Kind* kind;
    std::string function;  ///< the author's, which that kind would call
};

/// What a work that was read as a canvas could be, other than what it is now.
std::vector<Alternative> alternativesTo(const show::ExhibitSource& source);

/// Throws an error at `where` that says what the code lacks. A canvas keeps its passes, so that it can become one
/// again.
void become(show::ExhibitSource& source, const show::Kind& kind, const core::Location& where);

/// The code of a source that has an adapter. It defines hostDistance and hostColour, or hostWorld, and holds no
/// function that those do not reach.
Tokens adaptedTokens(const show::ExhibitSource& source);

}  // namespace glsl
