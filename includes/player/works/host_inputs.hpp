// What a 3D work gets from its host: its uniforms, its channels, and those buffers of its canvas that it reads.
#pragma once

#include "player/works/canvas/canvas_clock.hpp"
#include "player/works/canvas/canvas_passes.hpp"

namespace player {

class HostInputs {
public:
    explicit HostInputs(const Work& work) : work_(work), passes_(work), clock_(work.exhibit().source.period) {}

    /// Finds the buffers that a new program of the work reads. Call it before that program is first used.
    void prepareFor(const gl::Program& program);
    /// Plays those buffers up to the work's time.
    void follow();

    void setUniforms(const gl::Program& program, double time);
    bool changeWithTime(const gl::Program& program) const;
    bool areHeardBy(const gl::Program& program) const;

private:
    const show::CanvasPass& hooks() const { return work_.exhibit().source.hooks; }
    /// A shape must not depend on the size of a picture of it.
    glm::ivec2 nominalSize() const;

    const Work& work_;
    CanvasPasses passes_;
    CanvasClock clock_;
    std::set<size_t> wanted_;  // the buffers that are read, and those that feed them
};

}  // namespace player
