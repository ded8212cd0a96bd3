// Arithmetic on real numbers, in which ISF gives a buffer's size: "max(floor($WIDTH * $quality), 1)".
#pragma once

#include "core/error.hpp"

namespace show {

/// A formula has + - * /, brackets, $variables, and floor, ceil, round, abs, sqrt, min, max, mod and pow. Errors point
/// at `where`.
double evaluateFormula(const std::string& formula, const std::map<std::string, double>& variables,
                       const core::Location& where);

}  // namespace show
