// Warnings for a work that runs, but lacks an input that its code expects.
#pragma once

#include "show/exhibit_source.hpp"

namespace glsl {

/// Media that are missing, samplers that read nothing, and uniforms that no host sets. Each is a complete message.
std::vector<std::string> warningsAbout(const show::ExhibitSource& source);

}  // namespace glsl
