#include "support/strict.hpp"

#include "studio/glsl/dialects/canvas_shader.hpp"
#include "support/support.hpp"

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

void expectValid(const show::ExhibitSource& canvas) {
    std::vector<glsl::ShaderText> shaders;
    for (const show::CanvasPass* pass : canvas.passesInUse()) {
        for (const show::Loops loops : {show::Loops::Free, show::Loops::Reported})
            shaders.push_back(glsl::canvasShader(*pass, loops));
        if (!pass->vertexCode.empty()) expectValid(glsl::canvasVertexShader(*pass), "canvas.vert");
    }
    expectValid(shaders, "canvas.frag");
}

show::Shader ValidatingProvider::shader(const show::ShaderRequest& request) {
    static std::set<std::string> known;
    show::Shader shader = FileProvider::shader(request);
    if (request.exhibit != nullptr && !request.exhibit->trusted) return shader;  // Tests give users' works faults.
    ++requests_;
    if (known.insert(shader.vertex).second) unchecked_["vert"].push_back({shader.vertex, {}});
    if (known.insert(shader.fragment).second) unchecked_["frag"].push_back({shader.fragment, {}});
    return shader;
}

void ValidatingProvider::validate() {
    for (const auto& [stage, shaders] : std::exchange(unchecked_, {})) expectValid(shaders, stage);
}

}  // namespace tests
