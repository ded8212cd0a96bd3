// From a shot's linear light to display colours: the one tone map.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"

namespace render {

class DevelopPass {
public:
    /// The picture has the scene buffer's size, and keeps its alpha.
    const gl::Target& draw(const Shot& shot, const gl::Shapes& shapes);

private:
    gl::Program program_{"screen.vert", "develop.frag"};
    gl::Target picture_{{{gl::Format::Bytes, {gl::Filter::Linear}}}};
};

}  // namespace render
