// Loaded into the program with LD_PRELOAD, this imitates what no driver here does by itself.
//
// The GPU is reset whenever the file that $RESET_FILE names appears. With $OLD_FIRST_DEVICE, EGL lists a device without
// OpenGL 4.1 before the real ones.
#include <dlfcn.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

void* (*findInEgl)(const char*) = nullptr;
int oldDevice = 0;  // only its address matters
bool onOldDevice = false;

template <typename Function>
Function* egl(const char* name) {
    return reinterpret_cast<Function*>(findInEgl(name));
}

unsigned resetStatus() {
    constexpr unsigned kGuilty = 0x8253;
    const char* file = std::getenv("RESET_FILE");
    return file != nullptr && std::remove(file) == 0 ? kGuilty : 0;
}

void* findInSdl(const char* name) {
    return reinterpret_cast<decltype(&findInSdl)>(dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress"))(name);
}

/// Xvfb makes no context that reports resets, so this says that it has.
void getInteger(unsigned name, int* value) {
    constexpr unsigned kResetNotification = 0x8256;
    constexpr int kLoseContextOnReset = 0x8252;
    reinterpret_cast<decltype(&getInteger)>(findInSdl("glGetIntegerv"))(name, value);
    if (name == kResetNotification) *value = kLoseContextOnReset;
}

unsigned queryDevices(int32_t most, void** devices, int32_t* count) {
    devices[0] = &oldDevice;
    const unsigned done = egl<decltype(queryDevices)>("eglQueryDevicesEXT")(most - 1, devices + 1, count);
    ++*count;
    return done;
}

void* platformDisplay(int32_t platform, void* device, const int32_t* wishes) {
    onOldDevice = device == &oldDevice;
    int32_t count = 0;
    if (onOldDevice) egl<decltype(queryDevices)>("eglQueryDevicesEXT")(1, &device, &count);
    return egl<decltype(platformDisplay)>("eglGetPlatformDisplayEXT")(platform, device, wishes);
}

void* createContext(void* display, void* config, void* shared, const int32_t* wishes) {
    return onOldDevice ? nullptr : egl<decltype(createContext)>("eglCreateContext")(display, config, shared, wishes);
}

void* findWithOldDevice(const char* name) {
    const std::string_view wanted = name;
    if (wanted == "eglQueryDevicesEXT") return reinterpret_cast<void*>(queryDevices);
    if (wanted == "eglGetPlatformDisplayEXT") return reinterpret_cast<void*>(platformDisplay);
    return wanted == "eglCreateContext" ? reinterpret_cast<void*>(createContext) : findInEgl(name);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these two take the place of SDL's.
extern "C" void* SDL_GL_GetProcAddress(const char* name) {
    if (std::string_view(name) == "glGetGraphicsResetStatusARB") return reinterpret_cast<void*>(resetStatus);
    return std::string_view(name) == "glGetIntegerv" ? reinterpret_cast<void*>(getInteger) : findInSdl(name);
}

extern "C" void* SDL_LoadFunction(void* library, const char* name) {
    void* function = dlsym(library, name);
    if (std::string_view(name) != "eglGetProcAddress" || std::getenv("OLD_FIRST_DEVICE") == nullptr) return function;
    findInEgl = reinterpret_cast<decltype(findInEgl)>(function);
    return reinterpret_cast<void*>(findWithOldDevice);
}
// NOLINTEND(readability-identifier-naming)
