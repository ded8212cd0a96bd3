// Runs an author's code on a few pixels with its loops counted, to find one that does not end.
#pragma once

#include <functional>

#include "gl/draw.hpp"

namespace render {

class LoopCounter {
public:
    using Uniforms = std::function<void(const gl::Program&)>;
    static constexpr glm::ivec2 kSize{40, 24};

    /// `text` was assembled with glsl::Loops::Reported.
    LoopCounter(const glsl::ShaderText& vertex, glsl::ShaderText text, const std::filesystem::path& owner);

    /// Throws an error that names the loop. Returns a warning where llvmpipe only cuts long loops short. Each of the
    /// pixels that it draws stands for `stride` of the picture's.
    std::optional<std::string> run(glm::ivec2 size, const Uniforms& uniforms, glm::vec2 stride = glm::vec2(1));
    /// What the pass writes, once the GPU has finished.
    std::vector<glm::vec4> sample(glm::ivec2 size, const Uniforms& uniforms);
    const gl::Program& program() const { return program_; }

private:
    std::vector<glsl::Place> loops_;
    gl::Program program_;
    gl::Target report_{{{gl::Format::Rgba32F}}};
};

}  // namespace render
