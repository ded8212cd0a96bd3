// What is written over the picture: hints, notices, errors, the passes' times, and the help panel.
#pragma once

#include "app/desktop/ui/work_panels.hpp"
#include "player/frame/renderer.hpp"

namespace app {

struct Report {
    float secondsPerFrame = 1 / 30.F;
    Costs costs;
    std::string activity;  ///< such as compiling
    std::string trouble;   ///< with the latest save
    bool adapts = false;   ///< no quality was asked for
    bool aiming = false;
    bool photographing = false;
    bool canvasHasKeyboard = false;
};

void showOverlay(ViewerState& viewer, const player::Renderer& renderer, const Report& report);

}  // namespace app
