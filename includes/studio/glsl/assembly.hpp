// Text for the driver: the engine's shaders, alone or wrapped around an exhibit's code.
#pragma once

#include "show/shader.hpp"
#include "studio/glsl/rewrite/loop_guard.hpp"

namespace glsl {

struct ShaderText {
    std::string text;
    std::vector<Place> origins;  ///< for each line of the text after `#version`
    CountedLoops loops{};
    int version = 0;  ///< that its author asks for. It gets 410 for 400 and above, and otherwise 330.
};

/// A file of shaders/engine.
ShaderText engineShader(const std::string& file, const std::vector<std::string>& defined = {});

/// The author's code between what the engine offers it and the `pass` that calls its hooks. The pass sees
/// HAS_name for each function that the author defines. Neither side's macros or private names reach the other.
/// The author's code is mended as a canvas's is, and may use its host's uniforms. An adapter's hooks go before the
/// pass.
ShaderText exhibitShader(const show::ExhibitSource& source, const show::SourceFile& pass,
                         std::vector<std::string> defined = {}, show::Loops loops = show::Loops::Free);

/// The tokens of a shader's text, each with its origin.
Tokens tokensOf(const ShaderText& shader);
/// Each uniform's name, and whether the engine must set it: it is the engine's own, and has no initial value.
std::map<std::string, bool> uniformsOf(const ShaderText& shader);

show::SourceFile engineFile(const std::string& name);

/// What counted loops need before them; nothing for free ones.
Tokens loopGuard(show::Loops loops);

ShaderText joined(std::initializer_list<TokenSpan> parts, CountedLoops loops = {}, int version = 0);

}  // namespace glsl
