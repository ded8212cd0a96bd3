// Widgets for a panel: the view modes, and a work's light and parameters.
#pragma once

#include "render/frame.hpp"

namespace app {

void showViews(render::ViewMode& view);
void showLight(const scene::Exhibit& exhibit, scene::Tuning& tuning);
void showParameters(const scene::Exhibit& exhibit, scene::Tuning& tuning);

}  // namespace app
