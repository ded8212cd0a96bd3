// Shadertoy's JSON, as its API replies and as its site exports.
#pragma once

#include "show/exhibit_source.hpp"

namespace glsl {

/// One canvas for each shader in the file. None for valid JSON that is not an export.
std::vector<show::ExhibitSource> readShadertoyExport(const std::filesystem::path& file);

/// The text of an export that holds only those of the file's shaders, counted from 0.
std::string shadertoyExportOf(const std::filesystem::path& file, const std::set<size_t>& kept);

}  // namespace glsl
