#include "player/works/loop_counter.hpp"

#include "gl/caps.hpp"

namespace player {
namespace {

/// llvmpipe gives up near 65,000 rounds, but counts for several pixels together, so one pixel may see far fewer.
constexpr int kSuspectOnLlvmpipe = 20000;

}  // namespace

std::optional<LoopCounter> LoopCounter::ifMayRunOn(const show::ShaderRequest& request) {
    const show::Shader shader = Provider::current().shader(request);
    return shader.mayRunOn ? std::optional(LoopCounter(request, shader)) : std::nullopt;
}

std::vector<glm::vec4> LoopCounter::sample(glm::ivec2 size, const gl::SetUniforms& uniforms) {
    report_.resize(size);
    report_.clear();
    gl::draw({.target = report_, .program = program_}, uniforms);
    return report_.readFloats();
}

bool LoopCounter::run(glm::ivec2 size, const gl::SetUniforms& uniforms, glm::vec2 stride) {
    if (loops_.empty()) return false;
    const auto counting = [&](const gl::Program& program) {
        uniforms(program);
        program.set(gl::Uniforms{{"uLoopStride", stride}});
        if (gl::caps().software) program.set(gl::Uniforms{{"uSuspectAfter", kSuspectOnLlvmpipe}});
    };

    bool anyCut = false;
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
        anyCut = anyCut || (cut && pixel.y != 0);
    }
    return anyCut;
}

}  // namespace player
