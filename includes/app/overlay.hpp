// What is written over the walk: the frame rate, the keys, the works' errors, and the help panel.
#pragma once

#include "app/visit.hpp"
#include "render/renderer.hpp"

namespace app {

/// `preparing` is the title of the work being compiled, if any.
void showOverlay(Visit& visit, const render::Renderer& renderer, const std::string& preparing, float secondsPerFrame);

}  // namespace app
