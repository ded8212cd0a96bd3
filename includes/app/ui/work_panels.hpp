// The panels about works: the one being inspected, its source, and the list of them all.
#pragma once

#include "app/ui/sound_meter.hpp"
#include "app/viewer/viewer_state.hpp"
#include "render/profiler.hpp"

namespace app {

using render::Costs;

/// `meter` is for a work that listens.
void showInspector(ViewerState& viewer, ViewerState::Inspecting& inspecting, const Costs& costs, SoundMeter* meter);
void showSource(const scene::Exhibit& exhibit);
void showList(ViewerState& viewer);

}  // namespace app
