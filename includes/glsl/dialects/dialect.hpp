// Detects a web shader's dialect from its code: Shadertoy, The Book of Shaders, GLSL Sandbox or WebGL 2.
#pragma once

#include "glsl/dialects/canvas_pass.hpp"
#include "glsl/parse/declarations.hpp"
#include "glsl/parse/preprocessor.hpp"

namespace glsl {

/// The macros that Shadertoy and its browser define.
inline const std::vector<std::string> kShadertoyMacros{"GL_ES 1", "__VERSION__ 300", "GL_FRAGMENT_PRECISION_HIGH 1",
                                                       "HW_PERFORMANCE 1"};

/// The passes that the code's host would run.
CanvasPasses passesOf(std::vector<SourceFile> code, const Unit& unit, const Declarations& declarations);

}  // namespace glsl
