// Checks that an author's hooks have the forms in which the engine calls them.
#pragma once

#include "studio/glsl/parse/declarations.hpp"

namespace glsl {

/// Checks a 3D work's hooks. Throws an error at the author's line, which a driver's linker would not know.
void checkHooks(const Declarations& authored);

}  // namespace glsl
