#include "gl/driver.hpp"

#include "core/error.hpp"
#include "gl/api.hpp"
#include "gl/state.hpp"

namespace gl {

std::string rendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool isSoftware() {
    static const bool software = rendererName().starts_with("llvmpipe");
    return software;
}

void finish() { glFinish(); }

void clearWindow() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    apply({});
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

int largestTarget() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &side);
    return side;
}

void checkErrors(const std::filesystem::path& blamed) {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) throw core::Error({blamed}, "OpenGL is out of memory; try a smaller size");
    if (error != GL_NO_ERROR) throw core::Error({blamed}, fmt::format("OpenGL reported error {:#06x}", error));
}

}  // namespace gl
