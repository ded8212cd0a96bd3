// Shadertoy's JSON, as its API replies and as its site exports.
#pragma once

#include "show/exhibit_source.hpp"

namespace glsl {

/// One canvas for each shader in the file. None for valid JSON that is not an export.
std::vector<show::ExhibitSource> readShadertoyExport(const std::filesystem::path& file);

}  // namespace glsl
