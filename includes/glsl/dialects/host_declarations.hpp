// What a host declares before an author's code: its uniforms, the samplers of its channels, and its header.
#pragma once

#include "glsl/dialects/canvas_pass.hpp"

namespace glsl {

/// Those that the code uses and does not declare, at `place`. A parameter keeps its own line, which has its label.
Tokens hostDeclarationsFor(const Tokens& authored, const CanvasPass& pass, const Place& place);

/// They go first, and from then on count as the author's own.
Tokens withHostDeclarations(const Tokens& authored, const CanvasPass& pass, const Place& place);

}  // namespace glsl
