// glslangValidator's verdict on the text that drivers are given.
#pragma once

#include "studio/glsl/assembly.hpp"
#include "studio/import/file_provider.hpp"

namespace tests {

/// Has the validator check each variant of the engine's shaders, and of the built-in works, that is really compiled.
class ValidatingProvider : public studio::FileProvider {
public:
    show::Shader shader(const show::ShaderRequest& request) override;

    /// Checks the texts that this process has not checked before.
    void validate();
    size_t requestCount() const { return requests_; }

private:
    size_t requests_ = 0;
    std::map<std::string, std::vector<glsl::ShaderText>> unchecked_;  // by the extension of their stage
};

/// The name's extension tells the stage.
void expectValid(const glsl::ShaderText& shader, const std::string& name);
/// Each by itself, in one run of the validator, which is slow to start.
void expectValid(std::span<const glsl::ShaderText> shaders, const std::string& name);
/// Each pass of a canvas, with its loops free and counted.
void expectValid(const show::ExhibitSource& canvas);

}  // namespace tests
