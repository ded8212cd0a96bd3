// Text for the driver: the engine's shaders, alone or wrapped around an exhibit's code.
#pragma once

#include "glsl/exhibit_source.hpp"

namespace glsl {

struct ShaderText {
    std::string text;
    std::vector<Place> origins;  ///< for each line of the text after `#version`
};

/// A file of shaders/engine.
ShaderText engineShader(const std::string& file, const std::vector<std::string>& defined = {});

/// The author's code between what the engine offers it and the `pass` that calls its hooks. The pass sees
/// HAS_name for each function that the author defines. Neither side's macros or private names reach the other.
ShaderText exhibitShader(const ExhibitSource& source, const SourceFile& pass, std::vector<std::string> defined = {});

SourceFile engineFile(const std::string& name);

/// Ends each parameter's name in the driver's text, and any other name of the author's that the engine uses too.
constexpr const char* kAuthorSuffix = "Authored";
/// Follows that in the name of a parameter's uniform.
constexpr const char* kUniformSuffix = "Uniform";

}  // namespace glsl
