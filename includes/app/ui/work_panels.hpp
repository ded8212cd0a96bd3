// The panels about works: the one being inspected, its source, and the list of them all.
#pragma once

#include "app/viewer/viewer_state.hpp"

namespace app {

/// Milliseconds of a frame, by work or by pass.
using Costs = std::map<std::string, double>;

void showInspector(ViewerState& viewer, ViewerState::Inspecting& inspecting, const Costs& costs);
void showSource(const scene::Exhibit& exhibit);
void showList(ViewerState& viewer);

}  // namespace app
