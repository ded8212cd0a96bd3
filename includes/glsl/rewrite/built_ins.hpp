// WebGL's built-in functions, where they differ from those of GLSL 330.
#pragma once

#include "glsl/parse/declarations.hpp"

namespace glsl {

/// `texture` for `texture2D`, and so on. Any other name is returned as it is.
std::string desktopName(const std::string& function);

/// Of those that authors add forms to.
bool isBuiltIn(const std::string& function);

/// For each of the author's functions that has a built-in one's name: the built-in's other forms, under the name that
/// the driver knows the author's by.
Tokens builtInFormsBeside(const Declarations& declarations);

}  // namespace glsl
