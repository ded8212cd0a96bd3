// Loop inversion. llvmpipe runs a loop's body to its end even after every pixel has left, so a loop that is tested at
// its top costs one round more than it makes. A loop that is tested at its bottom does not.
#pragma once

#include "studio/glsl/assembly.hpp"

namespace glsl {

/// Turns `for (a; b; c) d` into `{ a; if (b) do d while (c, b); }`. Lines keep their origins.
ShaderText withLoopsInverted(const ShaderText& shader);

}  // namespace glsl
