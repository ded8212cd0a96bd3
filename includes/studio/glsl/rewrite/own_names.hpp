// Name mangling, which keeps an author's names apart from the driver's and the engine's. Every declared name gets a
// suffix, so no list of each driver's reserved words is needed.
#pragma once

#include "studio/glsl/parse/declarations.hpp"

namespace glsl {

/// A function with a built-in one's name overloads it, as in WebGL 1. In desktop GLSL it would hide the built-in.
/// The `shared` names, which the engine's code uses too, stay as they are.
Tokens withOwnNames(Tokens tokens, const Names& shared = {});

}  // namespace glsl
