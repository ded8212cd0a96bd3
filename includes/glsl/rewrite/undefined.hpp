// Code whose result GLSL leaves undefined, which a browser or a GPU forgives and llvmpipe turns into noise.
#pragma once

#include "glsl/parse/token.hpp"

namespace glsl {

/// An index is clamped, as WebGL does. A smoothstep between two edges that are written alike is a step.
Tokens withResultsDefined(const Tokens& tokens);

}  // namespace glsl
