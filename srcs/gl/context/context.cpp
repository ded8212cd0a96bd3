#include "gl/context/context.hpp"

#include <SDL.h>

#include "gl/caps.hpp"
#include "gl/draw.hpp"
#include "gl/reset_watch.hpp"

namespace gl {
namespace {

/// Loads the functions of the current context through `find`. False if the context is older than OpenGL 4.1.
bool loadFunctions(void* (*find)(const char*)) {
#ifdef GLAD_GL_H_
    gladLoadGL(reinterpret_cast<GLADloadfunc>(find));
#else
    gladLoadGLLoader(find);
#endif
    return GLAD_GL_VERSION_4_1 != 0;
}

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

/// llvmpipe's disk cache does not note the width of the vectors that it compiled for, and code of another width aborts
/// it. So each width gets a folder of its own, which children inherit.
void chooseShaderCache() {
    const auto setting = [](const char* name, const char* otherwise = "") -> std::string {
        const char* value = SDL_getenv(name);
        return value != nullptr && *value != 0 ? value : otherwise;
    };
    std::filesystem::path base = setting("MESA_SHADER_CACHE_DIR", setting("XDG_CACHE_HOME").c_str());
    if (base.empty() && !setting("HOME").empty()) base = setting("HOME") + "/.cache";
    const std::string name = "shaderpixel-width-" + setting("LP_NATIVE_VECTOR_WIDTH", "native");
    if (base.empty() || base.filename() == name || std::string_view(SDL_GetPlatform()) != "Linux") return;
    std::error_code unwritable;  // Mesa then goes without a cache
    std::filesystem::create_directories(base, unwritable);
    SDL_setenv("MESA_SHADER_CACHE_DIR", (base / name).c_str(), 1);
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
    chooseShaderCache();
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
    begin();
}

void Context::begin() const {
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    caps() = Caps::ofDriver(video_.hasDisplay ? SDL_GL_GetProcAddress : HeadlessDisplay::findFunction);
    resetWatch() = {};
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
    if (attachToWindow()) return;

    const std::string failure = SDL_GetError();
    SDL_GL_ResetAttributes();
    context_.reset(SDL_GL_CreateContext(window_.get()));
    context_ ? refuseDriver(SDL_GL_GetProcAddress) : refuse(failure);
}

bool Context::attachToWindow() {
    for (const auto resets : {SDL_GL_CONTEXT_RESET_LOSE_CONTEXT, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION}) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, resets);
        if (!context_) context_.reset(SDL_GL_CreateContext(window_.get()));
    }
    return context_ && loadFunctions(SDL_GL_GetProcAddress);
}

void Context::renew() {
    constexpr int kAttempts = 100;  // a GPU takes seconds to come back
    context_.reset();
    for (int attempt = 1; !attachToWindow(); ++attempt) {
        if (attempt == kAttempts) throw core::Error("the GPU was reset, and has not come back");
        SDL_Delay(200);
    }
    begin();
}

void Context::openHeadless() {
    try {
        headless_.emplace();
    } catch (const std::runtime_error& cause) {
        refuse(cause.what());
    }
    if (!loadFunctions(HeadlessDisplay::findFunction)) refuseDriver(HeadlessDisplay::findFunction);
}

void stopOptimiser() { SDL_setenv("GALLIVM_PERF", "nopt", 1); }

}  // namespace gl
