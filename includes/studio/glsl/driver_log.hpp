// A driver's compile log, put back into the author's files, lines and names.
#pragma once

#include "studio/glsl/assembly.hpp"

namespace glsl {

/// The log's first error, with its line shown: later ones mostly follow from it. Reads the formats of Mesa,
/// NVIDIA and Apple. A log that names no line is blamed on `file`.
core::Error errorFromLog(const std::string& log, const ShaderText& shader, const std::filesystem::path& file);

}  // namespace glsl
