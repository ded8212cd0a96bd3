// Keeps a canvas's names apart from the driver's and the engine's. Every name that it declares gets a suffix, so
// no list of what each driver reserves is needed.
#pragma once

#include "glsl/parse/token.hpp"

namespace glsl {

constexpr const char* kAuthorSuffix = "Authored";

/// A name that could be a swizzle, such as `x` or `rgb`, is nobody else's, and stays as it is.
std::string driverName(const std::string& name);

/// A function with a built-in one's name adds to its forms, as in WebGL 1. On the desktop it would hide them.
Tokens withOwnNames(Tokens tokens);

}  // namespace glsl
