// WebGL's built-in functions, where they differ from those of GLSL 330.
#pragma once

#include "glsl/parse/declarations.hpp"

namespace glsl {

/// `texture` for `texture2D`, and so on. Any other name is returned as it is.
std::string desktopName(const std::string& function);

/// Whether this is one of the built-in functions that authors overload.
bool isBuiltIn(const std::string& function);

/// Where the author overloads a built-in function, returns wrappers for the built-in's other overloads, under the
/// author's function's `driverName`.
Tokens builtInFormsBeside(const Declarations& declarations);

}  // namespace glsl
