// The tour's caption, at the foot of the picture.
#pragma once

#include "gl/target.hpp"
#include "render/frame.hpp"

namespace render {

class CaptionPass {
public:
    /// Null if the frame has no caption, and otherwise a captioned copy.
    const gl::Target* draw(const Frame& frame, const gl::Target& picture);

private:
    gl::Target captioned_{{{gl::Format::Bgra8}}};
    base::Image lettering_;
    std::optional<gl::Texture> band_;
    float opacity_ = 0;
    std::tuple<std::string, std::string, glm::ivec2> lettered_;
};

}  // namespace render
