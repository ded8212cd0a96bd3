// What `--quality auto` means.
#pragma once

#include "app/options.hpp"

namespace app {

/// The quality asked for, or else one that suits the OpenGL driver in use.
render::Quality qualityFor(const Options& options);

}  // namespace app
