// One pass of a canvas, from any dialect, as strict desktop GLSL that does what its host would.
#pragma once

#include "glsl/assembly.hpp"

namespace glsl {

/// Its uniforms have the names that `driverName` gives.
ShaderText canvasShader(const CanvasPass& pass, Loops loops = Loops::Free);

/// The engine's, which places one triangle; or the pass's own, which places a quad.
ShaderText canvasVertexShader(const CanvasPass& pass);

}  // namespace glsl
