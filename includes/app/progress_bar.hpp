// A bar on stderr for a job that takes long, with the time left. A short job shows none.
#pragma once

#include "render/canvas/canvas_picture.hpp"

namespace app {

render::Progress progressBar();

}  // namespace app
