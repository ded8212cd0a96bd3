// What must exist before anything is drawn on the desktop.
#pragma once

#include "gl/context/context.hpp"
#include "studio/import/file_provider.hpp"

namespace app {

struct Graphics {
    gl::Context context;
    std::optional<studio::FileProvider> provider{std::in_place};

    explicit Graphics(const gl::WindowOptions& window = {}) : context(window) {}

    /// Starts again after a reset of the GPU. All other OpenGL objects must be gone by then.
    void renew() {
        provider.reset();
        context.renew();
        provider.emplace();
    }
};

}  // namespace app
