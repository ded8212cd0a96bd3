// OpenGL without a display, on one of EGL's devices. SDL has a driver for this, but its older builds leave it out.
#pragma once

#include "core/pinned.hpp"

namespace gl {

class HeadlessDisplay : core::Pinned {
public:
    /// Makes a context current on the first device that has OpenGL 4.1 core. Failing that, the context is of any
    /// version, so that its driver can be named. $SDL_HINT_EGL_DEVICE numbers the only device to try, and
    /// $LIBGL_ALWAYS_SOFTWARE puts Mesa's software device first. Throws the cause of a failure.
    HeadlessDisplay();
    ~HeadlessDisplay();

    static void* findFunction(const char* name);

private:
    bool open(void* device, bool core41);
    bool makeContext(bool core41);

    void* display_ = nullptr;
};

}  // namespace gl
