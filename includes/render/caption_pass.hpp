// The tour's caption, at the foot of the picture.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"

namespace render {

class CaptionPass {
public:
    /// The picture itself where the frame has no caption. Otherwise `spare`, which may be the same.
    const gl::Target& draw(const Frame& frame, const gl::Target& picture, gl::Target& spare, const gl::Shapes& shapes);

private:
    gl::Program program_{"paste.vert", "paste.frag"};
    base::Image lettering_;
    std::optional<gl::Texture> band_;
    float opacity_ = 0;
    std::tuple<std::string, std::string, glm::ivec2> lettered_;
};

}  // namespace render
