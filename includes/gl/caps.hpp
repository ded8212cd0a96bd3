// What the driver of the current context can do. A missing ability costs only its own effect.
#pragma once

#include "core/prelude.hpp"
#include "gl/api.hpp"

namespace gl {

/// The best clock that the driver has for its own work.
enum class Timer { Timestamps, Elapsed, None };

/// What can hold 4 samples in a pixel. A shader cannot read a renderbuffer's, so a blit must resolve them.
enum class Multisampling { None, Renderbuffers, Textures };

struct Caps {
    std::string renderer{};
    std::string version{};
    /// Whether the driver is llvmpipe, which has no watchdog, ends endless loops itself, and wants tuned shaders.
    bool software = false;
    Timer timer = Timer::None;
    Multisampling multisampling = Multisampling::None;
    bool clipDistances = false;
    bool filtersFloats = false;  ///< those of 32 bits
    int textureUnits = 16;
    int uniformVectors = 1024;  ///< in one stage
    int largestTarget = 0;      ///< pixels along a side
    /// glGetGraphicsResetStatus, or null if the context does not report resets.
    GLenum (*resetStatus)() = nullptr;

    /// Asks the driver. `find` looks up a function by its name.
    static Caps ofDriver(void* (*find)(const char*));
};

/// Each context fills it in once. A test may then take abilities out of it.
inline Caps& caps() {
    static Caps current;
    return current;
}

}  // namespace gl
