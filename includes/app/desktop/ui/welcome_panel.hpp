// The show's name, and the three ways into it.
#pragma once

#include "app/desktop/window/viewer_state.hpp"

namespace app {

void showWelcome(ViewerState& viewer);

}  // namespace app
