// From a shot's linear light to display colours: bloom, the one tone map, and dithering.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"

namespace render {

class DevelopPass {
public:
    explicit DevelopPass(bool blooms);

    /// The picture has the scene buffer's size, and keeps its alpha.
    const gl::Target& draw(const Shot& shot, const gl::Shapes& shapes);

private:
    void spreadGlare(const Shot& shot, const gl::Shapes& shapes);
    static gl::Target newGlare() { return gl::Target({{gl::Format::Rgba16F, {gl::Filter::Linear}}}); }

    bool blooms_;
    gl::Program program_;
    gl::Program glareProgram_{"screen.vert", "shrink.frag", {"GLARE"}};
    gl::Program blurProgram_{"screen.vert", "blur.frag"};
    std::array<gl::Target, 2> glare_{newGlare(), newGlare()};
    gl::Target picture_{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
};

}  // namespace render
