// The tour's caption, at the foot of the picture.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"

namespace render {

class CaptionPass {
public:
    static bool shows(const Frame& frame);
    /// Over the bound picture.
    void draw(const Frame& frame, const gl::Shapes& shapes);

private:
    gl::Program program_{"paste.vert", "paste.frag"};
    base::Image lettering_;
    std::optional<gl::Texture> band_;
    float opacity_ = 0;
    std::tuple<std::string, std::string, glm::ivec2> lettered_;
};

}  // namespace render
