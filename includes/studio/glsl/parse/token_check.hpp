// What preprocessed code must satisfy before anything scans it.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// Refuses foreign characters, brackets that do not balance, and nesting beyond the limit.
void checkTokens(TokenSpan tokens);

}  // namespace glsl
