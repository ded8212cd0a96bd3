#include "app/web/web_context.hpp"

#include <emscripten/html5.h>

#include "core/error.hpp"
#include "gl/caps.hpp"
#include "gl/reset_watch.hpp"

namespace app {
namespace {

/// A browser takes a hidden tab's context to save memory, which is no work's fault.
GLenum resetStatus() {
    constexpr GLenum kInnocent = 0x8254, kUnknown = 0x8255;
    if (!emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context())) return GL_NO_ERROR;
    EmscriptenVisibilityChangeEvent visibility{};
    emscripten_get_visibility_status(&visibility);
    return visibility.hidden ? kInnocent : kUnknown;
}

}  // namespace

void beginWebContext() {
    constexpr GLenum kUnmaskedRenderer = 0x9246;
    static const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = [] {
        EmscriptenWebGLContextAttributes attributes;
        emscripten_webgl_init_context_attributes(&attributes);
        attributes.majorVersion = 2;
        attributes.enableExtensionsByDefault = false;
        return emscripten_webgl_create_context("#view", &attributes);
    }();
    emscripten_webgl_make_context_current(context);
    const auto enable = [](const char* name) { return emscripten_webgl_enable_extension(context, name); };
    const auto integer = [](GLenum name) {
        GLint value = 0;
        glGetIntegerv(name, &value);
        return value;
    };
    if (!enable("EXT_color_buffer_float")) throw core::Error("this browser's WebGL 2 cannot draw floats");
    GLint samples = 0;
    glGetInternalformativ(GL_RENDERBUFFER, GL_RGBA16F, GL_SAMPLES, 1, &samples);

    // WebGL's timer answers only in a later frame, where it exists at all, so it is not used.
    gl::Caps& caps = gl::caps() = {};
    caps.renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (caps.renderer.starts_with("WebKit") && enable("WEBGL_debug_renderer_info"))
        caps.renderer = reinterpret_cast<const char*>(glGetString(kUnmaskedRenderer));
    caps.software = caps.renderer.find("llvmpipe") != std::string::npos;
    caps.multisampling = samples >= 4 ? gl::Multisampling::Renderbuffers : gl::Multisampling::None;
    caps.filtersFloats = enable("OES_texture_float_linear");
    caps.textureUnits = integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    caps.uniformVectors = std::min(integer(GL_MAX_VERTEX_UNIFORM_VECTORS), integer(GL_MAX_FRAGMENT_UNIFORM_VECTORS));
    caps.largestTarget = integer(GL_MAX_RENDERBUFFER_SIZE);
    caps.resetStatus = resetStatus;
    gl::resetWatch() = {};
    while (glGetError() != GL_NO_ERROR && resetStatus() == GL_NO_ERROR) {
    }  // from deleting a lost context's objects
}

bool drawsWithoutGpu() {
    const std::string& name = gl::caps().renderer;
    return gl::caps().software || name.find("SwiftShader") != std::string::npos ||
           name.find("Basic Render") != std::string::npos;
}

}  // namespace app
