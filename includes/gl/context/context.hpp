// An OpenGL 4.1 core context, in an SDL window or without a display. It must outlive every OpenGL object.
#pragma once

#include "core/prelude.hpp"
#include "gl/context/headless.hpp"

struct SDL_Window;

namespace gl {

struct WindowOptions {
    std::string title = "ShaderPixel";
    glm::ivec2 size{16};
    bool visible = false;  ///< a hidden window needs no display
};

class Context : core::Pinned {
public:
    explicit Context(const WindowOptions& options = {});

    /// Gives the window a new context, after a reset of the GPU. Every OpenGL object must be gone by then.
    void renew();

    SDL_Window* window() const { return window_.get(); }
    void* native() const { return context_.get(); }

private:
    struct Video : core::Pinned {
        explicit Video(bool visible);
        ~Video();

        bool hasDisplay = false;
    };

    void openWindow(const WindowOptions& options);
    void openHeadless();
    bool attachToWindow();
    void begin() const;

    Video video_;
    std::optional<HeadlessDisplay> headless_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

/// Switches off llvmpipe's optimiser, for this process and its children. It must come before the first context.
void stopOptimiser();

}  // namespace gl
