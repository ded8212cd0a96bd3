// OpenGL without a display, on one of EGL's devices. SDL has a driver for this, but its older builds leave it out.
#pragma once

#include "core/pinned.hpp"

namespace gl {

class HeadlessDisplay : core::Pinned {
public:
    /// Takes the first device that starts, or the one that $SDL_HINT_EGL_DEVICE numbers. Throws the cause of a failure.
    HeadlessDisplay();
    ~HeadlessDisplay();

    /// Makes a context current: of OpenGL 4.1 core, or else of any version. False if the driver has none.
    bool makeContext(bool core41);

    static void* findFunction(const char* name);

private:
    void* display_ = nullptr;
};

}  // namespace gl
