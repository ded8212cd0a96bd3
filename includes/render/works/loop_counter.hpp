// Runs an author's code with its loops counted, to find one that does not end.
#pragma once

#include <functional>

#include "gl/draw.hpp"

namespace render {

class LoopCounter {
public:
    static constexpr glm::ivec2 kSize{40, 24};

    /// `text` was assembled with glsl::Loops::Reported.
    LoopCounter(const char* vertex, glsl::ShaderText text, const std::filesystem::path& owner);

    /// Throws an error that names the loop. Returns a warning where llvmpipe only cuts long loops short.
    std::optional<std::string> run(glm::ivec2 size, const std::function<void(const gl::Program&)>& uniforms);

private:
    std::vector<glsl::Place> loops_;
    gl::Program program_;
    gl::Target report_{{{gl::Format::Rgba32F}}};
};

}  // namespace render
