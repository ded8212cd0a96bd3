// The tour's caption, at the foot of the picture.
#pragma once

#include "gl/target.hpp"
#include "player/frame/frame.hpp"

namespace player {

class CaptionPass {
public:
    /// A captioned copy of the picture, or null if the frame has no caption.
    const gl::Target* draw(const Frame& frame, const gl::Target& picture);

private:
    gl::Target captioned_{{{gl::Format::Bgra8}}};
    core::Image lettering_;
    std::optional<gl::Texture> band_;
    float opacity_ = 0;
    std::tuple<std::string, std::string, glm::ivec2> lettered_;
};

}  // namespace player
