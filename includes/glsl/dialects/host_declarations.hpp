// What a web host declares before an author's code.
#pragma once

#include "glsl/dialects/canvas_pass.hpp"

namespace glsl {

/// Those that the code uses and does not declare go first, at `place`, and from then on count as the author's own.
Tokens withHostDeclarations(const Tokens& authored, const CanvasPass& pass, const Place& place);

}  // namespace glsl
