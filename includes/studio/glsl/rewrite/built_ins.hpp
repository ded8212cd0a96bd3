// WebGL's built-in functions, where they differ from those of GLSL 330.
#pragma once

#include "studio/glsl/parse/declarations.hpp"

namespace glsl {

/// `texture` for `texture2D`, and so on. Any other name is returned as it is.
std::string desktopName(const std::string& function);

/// Whether this is one of the built-in functions that authors overload.
bool isBuiltIn(const std::string& function);

/// Wrappers for the other overloads of each built-in function that the author overloads, under the `driverName` of the
/// author's function.
Tokens builtInFormsBeside(const Declarations& declarations);

}  // namespace glsl
