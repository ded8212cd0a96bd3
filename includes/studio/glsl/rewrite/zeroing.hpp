// Zero-initialises variables, as WebGL does.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// Each variable without an initialiser is zeroed whenever its declaration is reached, and each `out` parameter on
/// entry. The globals get their values in `startGlobals()`, since GLSL 330 allows only constants before `main`.
Tokens withVariablesStarted(const Tokens& tokens);

}  // namespace glsl
