// One pass of a canvas, from any dialect, as strict desktop GLSL that does what its host would.
#pragma once

#include "studio/glsl/assembly.hpp"

namespace glsl {

/// The shader's uniforms have the names that `driverName` gives.
ShaderText canvasShader(const show::CanvasPass& pass, show::Loops loops = show::Loops::Free);

/// The engine's, which places one triangle; or the pass's own, which places a quad.
ShaderText canvasVertexShader(const show::CanvasPass& pass);

}  // namespace glsl
