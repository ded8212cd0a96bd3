// glslangValidator's verdict on the text that drivers are given.
#pragma once

#include "glsl/assembly.hpp"
#include "support/support.hpp"

namespace tests {

/// The name's extension tells the stage.
void expectValid(const glsl::ShaderText& shader, const std::string& name);
/// Each by itself, in one run of the validator, which is slow to start.
void expectValid(std::span<const glsl::ShaderText> shaders, const std::string& name);
/// Each pass of a canvas, with its loops free and counted.
void expectValid(const glsl::ExhibitSource& canvas);

}  // namespace tests
