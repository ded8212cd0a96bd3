// "How it is made", for a solid: the controls of its slice, and a ray that is sphere traced along that slice.
#pragma once

#include "app/viewer/viewer_state.hpp"
#include "render/works/work.hpp"

namespace app {

void showSliceControls(ViewerState& viewer, size_t exhibit);
/// Over the picture, if the work has a slice. The ray starts at a corner of it, and goes under the pointer.
void showMarchedRay(const render::Frame& frame, render::Work& solid);

}  // namespace app
