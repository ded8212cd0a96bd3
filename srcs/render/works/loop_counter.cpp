#include "render/works/loop_counter.hpp"

#include "gl/context.hpp"

namespace render {
namespace {

struct GuardUniforms {
    int uSuspectAfter;
    GL_UNIFORMS(uSuspectAfter)
};

struct StrideUniforms {
    glm::vec2 uLoopStride;
    GL_UNIFORMS(uLoopStride)
};

/// llvmpipe gives up near 65,000 rounds, but counts for several pixels together, so one pixel may see far fewer.
constexpr int kSuspectOnLlvmpipe = 20000;

}  // namespace

LoopCounter::LoopCounter(const glsl::ShaderText& vertex, glsl::ShaderText text, const std::filesystem::path& owner)
    : loops_(std::move(text.loops.places)), program_(vertex, text, owner) {}

std::vector<glm::vec4> LoopCounter::sample(glm::ivec2 size, const Uniforms& uniforms) {
    report_.resize(size);
    report_.clear();
    gl::draw({.target = report_, .program = program_, .costly = true}, uniforms);
    return report_.readFloats();
}

std::optional<std::string> LoopCounter::run(glm::ivec2 size, const Uniforms& uniforms, glm::vec2 stride) {
    if (loops_.empty()) return std::nullopt;
    const auto counting = [&](const gl::Program& program) {
        uniforms(program);
        program.set(StrideUniforms{stride});
        if (gl::isSoftware()) program.set(GuardUniforms{kSuspectOnLlvmpipe});
    };

    std::optional<std::string> warning;
    for (const glm::ivec4 pixel : sample(size, counting)) {
        const bool stopped = pixel.z != 0;
        const bool cut = pixel.w != 0;
        if ((stopped || cut) && pixel.x > 0) {
            throw loops_.at(pixel.x - 1)
                .error(stopped ? "this loop does not end: it was stopped after a million rounds in one pixel"
                               : "this loop does not end within the 65,000 rounds that llvmpipe allows one pixel");
        }
        if (stopped)
            throw loops_.at(pixel.y - 1)
                .error("the loops of one pixel do not end within a million rounds; this one ran last");
        if (!cut || warning || pixel.y == 0) continue;
        warning = base::describe({loops_[0].file->path}, "warning",
                                 "its loops take more than the 65,000 rounds that llvmpipe allows one pixel, so "
                                 "the picture may be wrong without a GPU");
    }
    return warning;
}

}  // namespace render
