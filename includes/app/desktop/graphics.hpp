// What must exist before anything is drawn on the desktop.
#pragma once

#include "gl/context/context.hpp"
#include "studio/import/file_provider.hpp"

namespace app {

struct Graphics {
    gl::Context context;
    studio::FileProvider provider;

    explicit Graphics(const gl::WindowOptions& window = {}) : context(window) {}
};

}  // namespace app
