// Name mangling, which keeps an author's names apart from the driver's and the engine's. Every declared name gets a
// suffix, so no list of each driver's reserved words is needed.
#pragma once

#include "glsl/parse/declarations.hpp"

namespace glsl {

constexpr const char* kAuthorSuffix = "Authored";

/// A name that could be a swizzle, such as `x` or `rgb`, cannot clash, and gets no suffix.
std::string driverName(const std::string& name);

/// A function with a built-in one's name overloads it, as in WebGL 1. In desktop GLSL it would hide the built-in.
/// The `shared` names, which the engine's code uses too, stay as they are.
Tokens withOwnNames(Tokens tokens, const Names& shared = {});

}  // namespace glsl
