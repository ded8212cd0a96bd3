// What the arranging mode shows: its panel, its marks over the picture, and its questions.
#pragma once

#include "app/desktop/curating/arranging_mode.hpp"

namespace app {

void showArrangingPanel(Curator& curator, const ArrangingMode& mode, ViewerState& viewer);
/// The chosen work's box and handles, and all that it clashes with.
void showGizmo(Curator& curator, const ArrangingMode& mode, const ViewerState& viewer);
void showQuestion(Curator& curator, ViewerState& viewer);

}  // namespace app
