#include "gl/driver.hpp"

#include "core/error.hpp"
#include "gl/api.hpp"
#include "gl/reset_watch.hpp"
#include "gl/state.hpp"

namespace gl {

void finish() { glFinish(); }

void clearWindow() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    apply({});
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void checkErrors(const std::filesystem::path& blamed) {
    if (resetWatch().poll()) throw core::Error({blamed}, "the GPU was reset while drawing");
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) throw core::Error({blamed}, "OpenGL is out of memory; try a smaller size");
    if (error != GL_NO_ERROR) throw core::Error({blamed}, fmt::format("OpenGL reported error {:#06x}", error));
}

}  // namespace gl
