// Keeps the built-in shader library and an author's code from breaking each other.
#pragma once

#include "glsl/parse/token.hpp"

namespace glsl {

bool isInLibrary(const std::filesystem::path& file);

/// An author's macros do not reach into a library file, except those that the file itself asks for with #ifndef.
void shieldFromMacros(Tokens& libraryFile);

/// Where the author declares what the library declares too, the library's own gets another name.
void giveWayToAuthor(Tokens& unit);

}  // namespace glsl
