#include "render/loop_trial.hpp"

#include "gl/context.hpp"
#include "gl/state.hpp"
#include "glsl/dialects/canvas_shader.hpp"
#include "render/canvas_clock.hpp"
#include "render/canvas_passes.hpp"

namespace render {
namespace {

constexpr glm::ivec2 kSize{40, 24};
constexpr int kSteps = 3;
/// llvmpipe gives up near 65,000, but counts for several pixels together, so one pixel may see far fewer.
constexpr int kSuspectOnLlvmpipe = 20000;

class Counter {
public:
    Counter(const char* vertex, glsl::ShaderText text, const Work& work)
        : loops_(std::move(text.loops)), program_(glsl::engineShader(vertex), text, work.exhibit().file) {}

    /// `describe` sets the program's uniforms.
    void run(glm::ivec2 size, const std::function<void(const gl::Program&)>& describe,
             std::optional<std::string>& warning) {
        if (loops_.empty()) return;
        describe(program_.use());
        if (gl::isSoftware()) program_.set("uSuspectAfter", kSuspectOnLlvmpipe);
        report_.resize(size);
        report_.clear();
        gl::apply({});
        gl::Shapes().screen();
        for (const glm::ivec4 pixel : report_.readFloats()) {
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
    }

private:
    std::vector<glsl::Place> loops_;
    gl::Program program_;
    gl::Target report_{{{gl::Format::Rgba32F}}};
};

std::optional<std::string> tryCanvas(Work& work) {
    const glsl::ExhibitSource& source = work.exhibit().source;
    std::vector<Counter> counters;
    for (size_t i = 0; i < source.passes.size(); ++i) {
        work.use(i);  // so that an error in the code is reported without the counters in it
        counters.emplace_back("canvas.vert", canvasShader(source.passes[i], glsl::Loops::Reported), work);
    }

    std::optional<std::string> warning;
    const gl::Shapes shapes;
    CanvasPasses passes(work, shapes);
    passes.watcher = [&](size_t pass, glm::ivec2 size) {
        counters[pass].run(size, [&](const gl::Program& program) { passes.describeTo(program, pass, size); }, warning);
    };
    passes.resizeBuffers(kSize, source.aspect);
    passes.turnTo(work.state().time, stepAt(work.state().time));
    for (int step = 0; step < kSteps && passes.hasBuffers(); ++step) {
        passes.turnTo(step / kStepsPerSecond, step);
        passes.playBuffers();
    }
    passes.watcher(source.passes.size() - 1, kSize);
    return warning;
}

}  // namespace

std::optional<std::string> tryLoops(Work& work) {
    if (work.kind() == glsl::Kind::Model) return std::nullopt;
    if (work.kind() == glsl::Kind::Canvas) return tryCanvas(work);
    std::optional<std::string> warning;
    Counter("screen.vert",
            exhibitShader(work.exhibit().source, glsl::engineFile("loop_trial.frag"), {}, glsl::Loops::Reported), work)
        .run(kSize, [&](const gl::Program& program) { work.describeTo(program); }, warning);
    return warning;
}

}  // namespace render
