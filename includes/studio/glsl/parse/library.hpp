// Keeps the built-in shader library and an author's code from breaking each other.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

bool isInLibrary(const std::filesystem::path& file);

/// An author's macros do not reach into a library file, except those that the file itself asks for with #ifndef.
void shieldFromMacros(Tokens& libraryFile);

/// Renames the library's declarations that the author's code has too.
void giveWayToAuthor(Tokens& unit);

}  // namespace glsl
