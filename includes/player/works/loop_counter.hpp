// Runs an author's code on a few pixels with its loops counted, to find one that does not end.
#pragma once

#include "gl/draw.hpp"
#include "player/provider.hpp"

namespace player {

/// What to say of a work whose loops llvmpipe cuts short.
constexpr const char* kLoopsCutShort =
    "its loops take more than the 65,000 rounds that llvmpipe allows one pixel, so it comes out wrong without a GPU";

class LoopCounter {
public:
    static constexpr glm::ivec2 kSize{40, 24};

    /// The request is for show::Loops::Reported.
    explicit LoopCounter(const show::ShaderRequest& request)
        : LoopCounter(request, Provider::current().shader(request)) {}
    /// A counter only for code that has a loop which may turn endless after its trial.
    static std::optional<LoopCounter> ifMayRunOn(const show::ShaderRequest& request);

    /// Throws an error that names the loop. Returns whether llvmpipe has cut long loops short. Each of the
    /// pixels that it draws stands for `stride` of the picture's.
    [[nodiscard]] bool run(glm::ivec2 size, const gl::SetUniforms& uniforms, glm::vec2 stride = glm::vec2(1));
    /// What the pass writes, once the GPU has finished.
    std::vector<glm::vec4> sample(glm::ivec2 size, const gl::SetUniforms& uniforms);
    const gl::Program& program() const { return program_; }

private:
    LoopCounter(const show::ShaderRequest& request, const show::Shader& shader)
        : loops_(shader.loops), program_(compile(request, shader)) {}
    std::vector<show::Place> loops_;
    gl::Program program_;
    gl::Target report_{{{gl::Format::Rgba32F}}};
};

}  // namespace player
