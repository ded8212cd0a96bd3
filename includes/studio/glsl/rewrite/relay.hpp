// Uniforms, handed to a fragment shader by its vertex shader. llvmpipe gathers a uniform anew for each pixel and in
// each round of a loop, at some fifty times the cost of a flat input. A few matrices then outweigh the lighting.
#pragma once

#include "studio/glsl/assembly.hpp"
#include "studio/glsl/parse/declarations.hpp"

namespace glsl {

struct Relay {
    ShaderText vertex;
    ShaderText fragment;
    Names names;  ///< of the uniforms that have moved

    /// What one of those is now called.
    static std::string sourceOf(const std::string& name) { return name + "Source"; }
};

/// Moves as many as fit. Lines keep their origins. Nothing moves for a mesh, whose many vertices would pay more than
/// its pixels save, nor for an author's vertex shader, whose own outputs need the room.
Relay relayed(const ShaderText& vertex, const ShaderText& fragment);

}  // namespace glsl
