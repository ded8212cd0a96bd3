// Shaders in GLSL ES 3.00, for WebGL 2. The engine's are written to be valid in it. Authors' code may use all of
// desktop GLSL, so it goes through glslang into SPIR-V, and through SPIRV-Cross out again.
#pragma once

#include "show/site.hpp"

namespace studio {

/// Why WebGL 2 cannot run a program, in words that name no file.
struct BeyondWebGl : std::runtime_error {
    using runtime_error::runtime_error;
};

/// The engine's stages that a visit can ask for, each with its includes pasted in.
std::map<std::string, show::WebStage> engineStagesForWeb();

/// Throws BeyondWebGl, or an error if one of the two programs is missing.
show::WebShader crossCompiled(const show::ShaderRequest& request);

/// The numbers that a constant of literals and constructors holds, a matrix's column by column.
std::vector<float> numbersOfConstant(const std::string& constant);

}  // namespace studio
