// The buffers and channels that a canvas declares in its own file:
//   #pragma buffer FUNCTION [rows N] [rounds N]
//   #pragma channel [FUNCTION] 0..3 BUFFER|keyboard|sound|"image" [nearest|linear|mipmap] [clamp|repeat] [noflip]
//   [cube]
#pragma once

#include "show/canvas_pass.hpp"
#include "studio/glsl/parse/declarations.hpp"

namespace glsl {

/// Inserts each buffer pass before the image pass, as a copy of that pass with another entry function.
void readCanvasPragmas(const std::vector<Tokens>& pragmas, const Names& functions, show::CanvasPasses& passes);

/// A 3D work has channels, but no buffers. A pragma that it cannot follow gets a warning.
void readChannelPragmas(const std::vector<Tokens>& pragmas, show::CanvasPass& hooks,
                        std::vector<std::string>& warnings);

}  // namespace glsl
