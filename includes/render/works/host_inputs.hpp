// What a 3D work gets from its host: its uniforms, its channels, and those buffers of its canvas that it reads.
#pragma once

#include "render/canvas/canvas_clock.hpp"
#include "render/canvas/canvas_passes.hpp"

namespace render {

class HostInputs {
public:
    explicit HostInputs(const Work& work) : work_(work), passes_(work), clock_(work.exhibit().source.period) {}

    /// For each new program of the work, before it is first used.
    void prepareFor(const gl::Program& program);
    /// Plays those buffers up to the work's time.
    void follow();

    void offer(const gl::Program& program, double time);
    bool changeWithTime(const gl::Program& program) const;
    bool areHeardBy(const gl::Program& program) const;

private:
    const glsl::CanvasPass& hooks() const { return work_.exhibit().source.hooks; }
    /// A shape must not depend on the size of a picture of it.
    glm::ivec2 nominalSize() const;

    const Work& work_;
    CanvasPasses passes_;
    CanvasClock clock_;
    std::set<size_t> wanted_;  // the buffers that are read, and those that feed them
};

}  // namespace render
