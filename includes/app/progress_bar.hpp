// A bar on stderr for a job that takes long. A short job shows none.
#pragma once

#include "render/canvas.hpp"

namespace app {

render::Progress progressBar();

}  // namespace app
