#include "gl/context/headless.hpp"

#include <SDL.h>

#include "core/prelude.hpp"

namespace gl {
namespace {

// EGL is loaded while the program runs, so that a machine with a display does without it. These are its constants.
enum : int32_t {
    kNone = 0x3038,
    kSurfaceType = 0x3033,
    kPbufferBit = 1,
    kRenderableType = 0x3040,
    kOpenGlBit = 8,
    kHeight = 0x3056,
    kWidth = 0x3057,
    kMajorVersion = 0x3098,
    kOpenGlApi = 0x30A2,
    kMinorVersion = 0x30FB,
    kProfileMask = 0x30FD,
    kCoreProfileBit = 1,
    kPlatformDevice = 0x313F,
};

template <typename Result, typename... Arguments>
Result call(const char* name, Arguments... arguments) {
    void* function = HeadlessDisplay::findFunction(name);
    if (function == nullptr) throw std::runtime_error(std::string("EGL lacks ") + name);
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

}  // namespace

void* HeadlessDisplay::findFunction(const char* name) {
    static void* const library = SDL_LoadObject("libEGL.so.1");
    if (library == nullptr) throw std::runtime_error("there is no display, and no libEGL.so.1 to do without one");
    static const auto find = reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(library, "eglGetProcAddress"));
    return find(name);
}

HeadlessDisplay::HeadlessDisplay() {
    std::array<void*, 32> devices{};
    int32_t count = 0;
    call<unsigned>("eglQueryDevicesEXT", int32_t{devices.size()}, devices.data(), &count);
    const char* chosen = SDL_getenv("SDL_HINT_EGL_DEVICE");
    for (int32_t i = 0; i < count; ++i) {
        if (chosen != nullptr && i != SDL_atoi(chosen)) continue;
        display_ = call<void*>("eglGetPlatformDisplayEXT", kPlatformDevice, devices.at(i), nullptr);
        if (display_ != nullptr && call<unsigned>("eglInitialize", display_, nullptr, nullptr) != 0) return;
    }
    throw std::runtime_error("there is no display, and none of EGL's devices starts");
}

HeadlessDisplay::~HeadlessDisplay() {
    using Pointers = unsigned (*)(void*, void*, void*, void*);
    reinterpret_cast<Pointers>(findFunction("eglMakeCurrent"))(display_, nullptr, nullptr, nullptr);
    reinterpret_cast<unsigned (*)(void*)>(findFunction("eglTerminate"))(display_);
}

bool HeadlessDisplay::makeContext(bool core41) {
    constexpr std::array<int32_t, 5> kConfig{kSurfaceType, kPbufferBit, kRenderableType, kOpenGlBit, kNone};
    constexpr std::array<int32_t, 5> kSize{kWidth, 16, kHeight, 16, kNone};
    constexpr std::array<int32_t, 7> kVersion{kMajorVersion, 4, kMinorVersion, 1, kProfileMask, kCoreProfileBit, kNone};
    void* config = nullptr;
    int32_t count = 0;
    call<unsigned>("eglBindAPI", kOpenGlApi);
    call<unsigned>("eglChooseConfig", display_, kConfig.data(), &config, 1, &count);
    if (count == 0) return false;
    void* context = call<void*>("eglCreateContext", display_, config, nullptr, core41 ? kVersion.data() : nullptr);
    if (context == nullptr) return false;
    void* surface = call<void*>("eglCreatePbufferSurface", display_, config, kSize.data());
    return call<unsigned>("eglMakeCurrent", display_, surface, surface, context) != 0;
}

}  // namespace gl
