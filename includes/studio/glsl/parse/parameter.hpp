// Reads an exhibit's parameters: `uniform float thickness = 0.05;  // [0.01, 0.3] Wall thickness`
#pragma once

#include "show/parameter.hpp"
#include "studio/glsl/parse/declarations.hpp"

namespace glsl {

/// Reads a preset from the tokens that follow `#pragma preset`.
show::Preset presetIn(TokenSpan words, const std::vector<show::Parameter>& parameters);

/// The values of a comma-separated list of literals. Empty if the list holds anything else.
std::vector<double> literalsIn(TokenSpan list);

std::vector<show::Parameter> parametersIn(const std::vector<Declaration>& declarations);

}  // namespace glsl
