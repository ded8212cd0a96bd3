// Where a canvas runs, but without something that its code expects.
#pragma once

#include "glsl/dialects/canvas_pass.hpp"

namespace glsl {

/// Media that are missing, samplers that read nothing, and uniforms that no host sets. Each is worded in full.
std::vector<std::string> warningsAbout(const CanvasPasses& passes);

}  // namespace glsl
