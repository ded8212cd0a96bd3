#include "support/strict.hpp"

#include "glsl/dialects/canvas_shader.hpp"

namespace tests {

void expectValid(const glsl::ShaderText& shader, const std::string& name) {
    const Scratch scratch;
    const auto result = run({"glslangValidator", scratch.write(name, shader.text)});
    EXPECT_EQ(result.status, 0) << result.out;
}

void expectValid(const glsl::ExhibitSource& canvas) {
    for (const glsl::CanvasPass& pass : canvas.passes) {
        for (const glsl::Loops loops : {glsl::Loops::Free, glsl::Loops::Reported})
            expectValid(glsl::canvasShader(pass, loops), "canvas.frag");
    }
}

}  // namespace tests
