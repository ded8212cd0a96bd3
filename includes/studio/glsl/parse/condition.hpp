// The integer expressions of #if and #elif.
#pragma once

#include "studio/glsl/parse/macros.hpp"

namespace glsl {

/// A name that is no macro counts as 0. Errors point at `directive`.
bool conditionHolds(const Token& directive, TokenSpan expression, Macros& macros);

}  // namespace glsl
