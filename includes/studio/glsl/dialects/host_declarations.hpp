// What a host declares before an author's code: its uniforms, the samplers of its channels, and its header.
#pragma once

#include "show/canvas_pass.hpp"
#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// The host's declarations that the code uses and lacks, at `place`. A parameter keeps its own line, for its label.
Tokens hostDeclarationsFor(const Tokens& authored, const show::CanvasPass& pass, const Place& place);

/// Puts the host's declarations before the code. From then on they count as the author's own.
Tokens withHostDeclarations(const Tokens& authored, const show::CanvasPass& pass, const Place& place);

}  // namespace glsl
