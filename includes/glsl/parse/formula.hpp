// Arithmetic on real numbers, in which ISF gives a buffer's size: "max(floor($WIDTH * $quality), 1)".
#pragma once

#include <map>
#include <string>

#include "base/error.hpp"

namespace glsl {

/// It has + - * /, brackets, $variables, and floor, ceil, round, abs, sqrt, min, max, mod and pow. Errors point at
/// `where`.
double evaluateFormula(const std::string& formula, const std::map<std::string, double>& variables,
                       const base::Location& where);

}  // namespace glsl
