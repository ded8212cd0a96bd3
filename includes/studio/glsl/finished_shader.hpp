// Turns the player's request for a variant of a program into the text that the driver gets.
#pragma once

#include "studio/glsl/rewrite/relay.hpp"

namespace glsl {

/// Both stages, with the origin of each line, and with no uniform relayed yet.
Relay assemble(const show::ShaderRequest& request);

/// `withRelay` hands the uniforms over as flat inputs, for llvmpipe.
show::Shader finishedShader(const Relay& plain, bool withRelay);

}  // namespace glsl
