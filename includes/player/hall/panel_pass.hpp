// Flat pictures at full size: canvases and placards, which keep their own colours, and the lettering on the walls.
#pragma once

#include "player/frame/view.hpp"

namespace player {

struct Panel {
    show::Quad quad;
    const gl::Texture* image;
    int taps = 1;         ///< of anisotropic filtering
    float footprint = 1;  ///< in pixels; below 1, a pixel's samples see different parts of the picture
};

void drawPanel(const Panel& panel, const SceneTarget& scene, std::optional<gl::Rect> scissor = {});
/// The picture's red is the coverage of the letters.
void drawInscription(const Panel& panel, const SceneTarget& scene, std::optional<gl::Rect> scissor = {});

}  // namespace player
