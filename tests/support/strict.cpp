#include "support/strict.hpp"

#include "glsl/dialects/canvas_shader.hpp"

namespace tests {

void expectValid(std::span<const glsl::ShaderText> shaders, const std::string& name) {
    const Scratch scratch;
    Words words{"glslangValidator"};
    for (const glsl::ShaderText& shader : shaders)
        words.push_back(scratch.write(std::to_string(words.size()) + '.' + name, shader.text));
    const auto result = run(words);
    EXPECT_EQ(result.status, 0) << result.out;
}

void expectValid(const glsl::ShaderText& shader, const std::string& name) { expectValid(std::span(&shader, 1), name); }

void expectValid(const glsl::ExhibitSource& canvas) {
    std::vector<glsl::ShaderText> shaders;
    for (const glsl::CanvasPass* pass : canvas.passesInUse()) {
        for (const glsl::Loops loops : {glsl::Loops::Free, glsl::Loops::Reported})
            shaders.push_back(glsl::canvasShader(*pass, loops));
        if (!pass->vertexCode.empty()) expectValid(glsl::canvasVertexShader(*pass), "canvas.vert");
    }
    expectValid(shaders, "canvas.frag");
}

}  // namespace tests
