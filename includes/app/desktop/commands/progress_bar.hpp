// A bar on stderr for a job that takes long, with the time left. A short job shows none.
#pragma once

#include "core/progress.hpp"

namespace app {

core::Progress progressBar();

}  // namespace app
