// The panels about works: the one being inspected, its source, and the list of them all.
#pragma once

#include "app/desktop/ui/sound_meter.hpp"
#include "app/desktop/window/viewer_state.hpp"
#include "player/frame/profiler.hpp"

namespace app {

using player::Costs;

/// `meter` is for a work that listens.
void showInspector(ViewerState& viewer, ViewerState::Inspecting& inspecting, const Costs& costs, SoundMeter* meter);
void showSource(const show::Exhibit& exhibit, ViewerState& viewer);
void showList(ViewerState& viewer);

}  // namespace app
