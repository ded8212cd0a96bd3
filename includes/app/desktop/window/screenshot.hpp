// A screenshot holds one frame still until its picture has converged, and saves it under a name that no file has.
#pragma once

#include "player/frame/renderer.hpp"

namespace app {

/// Saves it in the working folder under a name that no file has, and says how that went.
std::string saveScreenshot(const gl::Target& picture);

class Screenshot {
public:
    explicit Screenshot(player::Frame frame);

    const player::Frame& frame() const { return frame_; }
    /// Call it after each drawing of that frame. Once it is done, it says how that went.
    std::optional<std::string> offer(const gl::Target& picture, const player::Renderer& renderer);

private:
    player::Frame frame_;
    int drawings_ = 0;
};

}  // namespace app
