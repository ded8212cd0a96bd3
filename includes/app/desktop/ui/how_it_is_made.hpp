// "How it is made", for a solid: the controls of its slice, and a ray that is sphere traced along that slice.
#pragma once

#include "app/desktop/window/viewer_state.hpp"
#include "player/works/work.hpp"

namespace app {

void showSliceControls(ViewerState& viewer, size_t exhibit);
/// Draws a sphere-traced ray over a work's slice, if it has one: from a corner of the slice towards the pointer.
void showMarchedRay(const player::Frame& frame, player::Work& solid);

}  // namespace app
