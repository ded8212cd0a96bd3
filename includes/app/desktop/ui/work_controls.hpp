// Widgets for a panel: the view modes, and a work's light and parameters.
#pragma once

#include "player/frame/frame.hpp"

namespace app {

void showViews(player::ViewMode& view);
void showLight(const show::Exhibit& exhibit, show::Tuning& tuning);
void showParameters(const show::Exhibit& exhibit, show::Tuning& tuning);

}  // namespace app
