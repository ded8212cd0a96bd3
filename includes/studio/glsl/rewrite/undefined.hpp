// Defines some results that GLSL leaves undefined. A browser or a GPU tolerates them, but llvmpipe draws noise.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// Clamps indices, as WebGL does, and turns a smoothstep whose two edges are the same expression into a step.
Tokens withResultsDefined(const Tokens& tokens);

}  // namespace glsl
