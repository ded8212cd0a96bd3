// Turns the player's request for a variant of a program into the text that the driver gets.
#pragma once

#include "studio/glsl/rewrite/relay.hpp"

namespace glsl {

/// Both stages, with the origin of each line, and with no uniform relayed yet.
Relay assemble(const show::ShaderRequest& request);

/// The stages with their loops inverted and their uniforms relayed.
Relay tunedForLlvmpipe(const Relay& plain);

show::Shader finishedShader(const Relay& plain, bool forLlvmpipe);

}  // namespace glsl
