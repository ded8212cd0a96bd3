#include "gl/context.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>

#include "base/error.hpp"
#include "gl/program.hpp"
#include "gl/state.hpp"

namespace gl {
namespace {

[[noreturn]] void refuse(const std::string& cause = SDL_GetError()) {
    throw base::Error(fmt::format("OpenGL 4.1 is not available ({}); without a GPU, install Mesa", cause));
}

/// Asks the driver for whatever it has, so as to name the cause. A virtual machine's often stops at OpenGL 2.1.
[[noreturn]] void refuseDriver(SDL_Window* window) {
    const std::string failure = SDL_GetError();
    SDL_GL_ResetAttributes();
    const std::unique_ptr<void, void (*)(void*)> older(SDL_GL_CreateContext(window), SDL_GL_DeleteContext);
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(SDL_GL_GetProcAddress("glGetString"));
    if (!older || getString == nullptr) refuse(failure);
    const auto text = [&](GLenum name) { return reinterpret_cast<const char*>(getString(name)); };
    throw base::Error(fmt::format(
        "OpenGL 4.1 is not available: the graphics driver, {}, has only OpenGL {}; to draw on the processor "
        "with Mesa's llvmpipe instead, put LIBGL_ALWAYS_SOFTWARE=1 before the command",
        text(GL_RENDERER), text(GL_VERSION)));
}

/// With no display at all, SDL would come to its offscreen driver only after Wayland's library had complained.
bool startVideo() {
#ifdef __linux__
    if (SDL_getenv("WAYLAND_DISPLAY") == nullptr && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        return std::ranges::any_of(std::array{"x11", "offscreen"}, [](const char* driver) {
            SDL_setenv("SDL_VIDEODRIVER", driver, 1);
            const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
            unsetenv("SDL_VIDEODRIVER");
            return started;
        });
    }
#endif
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

}  // namespace

Context::Video::Video(bool visible) {
    // SDL would turn Ctrl+C into an event, which a long draw or a command without a window never reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // By default it asks X11's compositor to switch itself off, for the whole desktop.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const bool started = startVideo();
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (visible && (!started || driver == "offscreen" || driver == "dummy")) {
        throw base::Error("there is no display for a window; `shaderpixel render -o gallery.png` needs none");
    }
    if (!started) refuse();
}

Context::Video::~Video() { SDL_Quit(); }

Context::Context(const WindowOptions& options)
    : video_(options.visible), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const Uint32 style = options.visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
    window_.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   options.size.x, options.size.y, SDL_WINDOW_OPENGL | style));
    if (!window_) refuse();
    context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_ || gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) < GLAD_MAKE_VERSION(4, 1))
        refuseDriver(window_.get());
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

Context::~Context() { releaseEnginePrograms(); }

std::string rendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool isSoftware() {
    static const bool software = rendererName().starts_with("llvmpipe");
    return software;
}

void stopOptimiser() { SDL_setenv("GALLIVM_PERF", "nopt", 1); }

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
    if (error == GL_OUT_OF_MEMORY) throw base::Error({blamed}, "OpenGL is out of memory; try a smaller size");
    if (error != GL_NO_ERROR) throw base::Error({blamed}, fmt::format("OpenGL reported error {:#06x}", error));
}

}  // namespace gl
