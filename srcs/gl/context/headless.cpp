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
    kExtensions = 0x3055,
    kResetNotification = 0x31BD,
    kLoseContextOnReset = 0x31BF,
};

template <typename Result, typename... Arguments>
Result call(const char* name, Arguments... arguments) {
    void* function = HeadlessDisplay::findFunction(name);
    if (function == nullptr) throw std::runtime_error(std::string("EGL lacks ") + name);
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

std::vector<void*> devicesToTry() {
    std::array<void*, 32> devices{};
    int32_t count = 0;
    call<unsigned>("eglQueryDevicesEXT", int32_t{devices.size()}, devices.data(), &count);
    const char* chosen = SDL_getenv("SDL_HINT_EGL_DEVICE");
    const bool softwareFirst = SDL_GetHintBoolean("LIBGL_ALWAYS_SOFTWARE", SDL_FALSE) == SDL_TRUE;
    std::vector<void*> ordered;
    for (int32_t i = 0; i < count; ++i) {
        if (chosen != nullptr && i != SDL_atoi(chosen)) continue;
        const char* extensions = call<const char*>("eglQueryDeviceStringEXT", devices.at(i), kExtensions);
        const bool software = extensions != nullptr && SDL_strstr(extensions, "EGL_MESA_device_software") != nullptr;
        ordered.insert(software && softwareFirst ? ordered.begin() : ordered.end(), devices.at(i));
    }
    return ordered;
}

}  // namespace

void* HeadlessDisplay::findFunction(const char* name) {
    static void* const library = SDL_LoadObject("libEGL.so.1");
    if (library == nullptr) throw std::runtime_error("there is no display, and no libEGL.so.1 to do without one");
    static const auto find = reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(library, "eglGetProcAddress"));
    return find(name);
}

HeadlessDisplay::HeadlessDisplay() {
    const std::vector<void*> devices = devicesToTry();
    for (const bool core41 : {true, false}) {
        if (std::ranges::any_of(devices, [&](void* device) { return open(device, core41); })) return;
    }
    throw std::runtime_error("there is no display, and none of EGL's devices starts");
}

bool HeadlessDisplay::open(void* device, bool core41) {
    display_ = call<void*>("eglGetPlatformDisplayEXT", kPlatformDevice, device, nullptr);
    if (display_ == nullptr || call<unsigned>("eglInitialize", display_, nullptr, nullptr) == 0) return false;
    if (makeContext(core41)) return true;
    call<unsigned>("eglTerminate", display_);
    return false;
}

HeadlessDisplay::~HeadlessDisplay() {
    using Pointers = unsigned (*)(void*, void*, void*, void*);
    reinterpret_cast<Pointers>(findFunction("eglMakeCurrent"))(display_, nullptr, nullptr, nullptr);
    reinterpret_cast<unsigned (*)(void*)>(findFunction("eglTerminate"))(display_);
}

bool HeadlessDisplay::makeContext(bool core41) {
    constexpr std::array<int32_t, 5> kConfig{kSurfaceType, kPbufferBit, kRenderableType, kOpenGlBit, kNone};
    constexpr std::array<int32_t, 5> kSize{kWidth, 16, kHeight, 16, kNone};
    constexpr std::array<int32_t, 9> kWishes{
        kResetNotification, kLoseContextOnReset, kMajorVersion, 4, kMinorVersion, 1,
        kProfileMask,       kCoreProfileBit,     kNone};
    void* config = nullptr;
    int32_t count = 0;
    call<unsigned>("eglBindAPI", kOpenGlApi);
    call<unsigned>("eglChooseConfig", display_, kConfig.data(), &config, 1, &count);
    if (count == 0) return false;
    const auto create = [&](size_t firstWish) {
        return call<void*>("eglCreateContext", display_, config, nullptr, &kWishes.at(firstWish));
    };
    void* context = create(core41 ? 0 : kWishes.size() - 1);
    if (context == nullptr && core41) context = create(2);  // without reports of resets
    if (context == nullptr) return false;
    void* surface = call<void*>("eglCreatePbufferSurface", display_, config, kSize.data());
    return call<unsigned>("eglMakeCurrent", display_, surface, surface, context) != 0;
}

}  // namespace gl
