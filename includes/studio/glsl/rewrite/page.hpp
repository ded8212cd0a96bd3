// What a page's code has that desktop GLSL lacks, or that the engine's own main() must stand in for.
#pragma once

#include "studio/glsl/parse/token.hpp"

namespace glsl {

/// Every number has 32 bits on the desktop.
Tokens withoutPrecision(const Tokens& tokens);

/// Connects code that has its own main, after `withOwnNames`. Its outputs become plain globals, so that they are zeroed
/// and may have any name. Unless its own vertex shader feeds them, so do its inputs, which start from vSurface and
/// vAcross. Returns the expression of its colour.
std::string connectPage(Tokens& tokens, bool hasVertexShader = false);

}  // namespace glsl
