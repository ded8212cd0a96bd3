// One pass of a canvas, from any dialect, as strict GLSL 330 that does what the browser would.
#pragma once

#include "glsl/assembly.hpp"

namespace glsl {

/// It goes with shaders/engine/canvas.vert. Its uniforms have the names that `driverName` gives.
ShaderText canvasShader(const CanvasPass& pass, Loops loops = Loops::Free);

}  // namespace glsl
