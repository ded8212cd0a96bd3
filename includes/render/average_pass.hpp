// A still: the plain mean of its shots.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"

namespace render {

class AveragePass {
public:
    /// Shot 0 starts afresh. Returns the mean, once all the frame's shots are in.
    const gl::Target& add(const Shot& shot, const gl::Target& picture, const gl::Shapes& shapes);

private:
    gl::Program program_{"screen.vert", "average.frag"};
    gl::Target sum_{{{gl::Format::Rgba32F}}};
};

}  // namespace render
