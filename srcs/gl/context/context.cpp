#include "gl/context/context.hpp"

#include <SDL.h>

#include "core/error.hpp"
#include "gl/api.hpp"

namespace gl {
namespace {

[[noreturn]] void refuse(const std::string& cause = SDL_GetError()) {
    throw core::Error(fmt::format("OpenGL 4.1 is not available ({}); without a GPU, install Mesa", cause));
}

/// Names the driver of the current context. A virtual machine's often stops at OpenGL 2.1.
[[noreturn]] void refuseDriver(void* (*find)(const char*)) {
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(find("glGetString"));
    const auto text = [&](GLenum name) { return reinterpret_cast<const char*>(getString(name)); };
    throw core::Error(fmt::format(
        "OpenGL 4.1 is not available: the graphics driver, {}, has only OpenGL {}; to draw on the processor "
        "with Mesa's llvmpipe instead, put LIBGL_ALWAYS_SOFTWARE=1 before the command",
        text(GL_RENDERER), text(GL_VERSION)));
}

/// Without a compositor, SDL must not try Wayland, whose library would complain on stderr.
bool startVideo() {
#ifdef __linux__
    if (SDL_getenv("WAYLAND_DISPLAY") == nullptr && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        if (SDL_getenv("DISPLAY") == nullptr) return false;
        SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
        const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
        unsetenv("SDL_VIDEODRIVER");
        return started;
    }
#endif
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

}  // namespace

Context::Video::Video(bool visible) {
    // SDL would turn Ctrl+C into an event, which a long draw or a command without a window never reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // By default SDL asks X11's compositor to switch itself off, for the whole desktop.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // On macOS, each trial would put an icon in the Dock and take the keyboard.
    SDL_SetHint(SDL_HINT_MAC_BACKGROUND_APP, visible ? "0" : "1");
    const std::string_view driver = startVideo() ? SDL_GetCurrentVideoDriver() : "dummy";
    hasDisplay = driver != "offscreen" && driver != "dummy";
    if (visible && !hasDisplay)
        throw core::Error("there is no display for a window; `shaderpixel render -o gallery.png` needs none");
}

Context::Video::~Video() { SDL_Quit(); }

Context::Context(const WindowOptions& options)
    : video_(options.visible), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    video_.hasDisplay ? openWindow(options) : openHeadless();
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

void Context::openWindow(const WindowOptions& options) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);  // macOS has no other 4.1
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const Uint32 style = options.visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
    window_.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   options.size.x, options.size.y, SDL_WINDOW_OPENGL | style));
    if (!window_) refuse();
    context_.reset(SDL_GL_CreateContext(window_.get()));
    if (context_ && loadFunctions(SDL_GL_GetProcAddress)) return;

    const std::string failure = SDL_GetError();
    SDL_GL_ResetAttributes();
    context_.reset(SDL_GL_CreateContext(window_.get()));
    context_ ? refuseDriver(SDL_GL_GetProcAddress) : refuse(failure);
}

void Context::openHeadless() {
    try {
        headless_.emplace();
    } catch (const std::runtime_error& cause) {
        refuse(cause.what());
    }
    if (headless_->makeContext(true) && loadFunctions(HeadlessDisplay::findFunction)) return;
    headless_->makeContext(false) ? refuseDriver(HeadlessDisplay::findFunction) : refuse("EGL makes no context");
}

void stopOptimiser() { SDL_setenv("GALLIVM_PERF", "nopt", 1); }

}  // namespace gl
