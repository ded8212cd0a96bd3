// An OpenGL 4.1 core context, in an SDL window or without a display. It must outlive every OpenGL object.
#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "gl/headless.hpp"

struct SDL_Window;

namespace gl {

struct WindowOptions {
    std::string title = "ShaderPixel";
    glm::ivec2 size{16};
    bool visible = false;  ///< a hidden window needs no display
};

class Context {
public:
    explicit Context(const WindowOptions& options = {});
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    SDL_Window* window() const { return window_.get(); }
    void* native() const { return context_.get(); }

private:
    struct Video {
        explicit Video(bool visible);
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();

        bool hasDisplay = false;
    };

    void openWindow(const WindowOptions& options);
    void openHeadless();

    Video video_;
    std::optional<HeadlessDisplay> headless_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

std::string rendererName();
/// Whether the driver is llvmpipe.
bool isSoftware();

/// Switches off llvmpipe's optimiser, for this process and its children. It must come before the first context.
void stopOptimiser();

/// Waits until all that was asked for is drawn. No frame of the window calls it.
void finish();
void clearWindow();
/// Pixels along a side.
int largestTarget();

/// Throws if OpenGL has reported an error since the last check.
void checkErrors(const std::filesystem::path& blamed = {});

}  // namespace gl
