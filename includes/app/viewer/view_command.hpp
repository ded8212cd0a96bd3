// The `render` command that draws what the window shows.
#pragma once

#include "app/viewer/viewer_state.hpp"

namespace app {

/// For a POSIX shell, in any folder.
std::string viewCommand(const Options& options, const ViewerState& viewer);

}  // namespace app
