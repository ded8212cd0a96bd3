// The `render` command that draws what the window shows.
#pragma once

#include "app/desktop/window/viewer_state.hpp"

namespace app {

/// The command is quoted for a POSIX shell, and runs in any folder.
std::string viewCommand(const WalkOptions& options, const ViewerState& viewer);

}  // namespace app
