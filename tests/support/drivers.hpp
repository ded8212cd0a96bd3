// Mesa's other drivers, which stand in for GPUs.
#pragma once

#include "support/support.hpp"

namespace tests {

struct Driver {
    std::string name;  ///< a part of its GL_RENDERER
    Words environment;
};

/// An OpenGL of its own, on Mesa's Vulkan for the processor. It takes the GPU's path.
inline Driver zink(const Scratch& runtime) {
    return {"zink", {"GALLIUM_DRIVER=zink", "LIBGL_ALWAYS_SOFTWARE=1", "XDG_RUNTIME_DIR=" + runtime / ""}};
}

/// llvmpipe under another name, so that it takes the GPU's path.
inline Driver disguisedLlvmpipe() {
    return {"Disguised", {"force_gl_renderer=Disguised", "MESA_DEBUG=silent", "LIBGL_ALWAYS_SOFTWARE=1"}};
}

/// An independent rasteriser, slow and without multisampling.
inline Driver softpipe() {
    return {"softpipe",
            {"GALLIUM_DRIVER=softpipe", "LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=4.1",
             "MESA_GLSL_VERSION_OVERRIDE=410"}};
}

inline studio::Process::Result shaderpixelWith(Words environment, const Words& arguments) {
    environment.insert(environment.begin(), "env");
    std::ranges::copy(commandLine(arguments), std::back_inserter(environment));
    return run(environment);
}

/// Not every build of Mesa has every driver. One that starts, and then fails, counts as available.
inline bool isAvailable(const Driver& driver) {
    const Scratch scratch;
    const Words bench{"bench", scratch.write("a.frag", painting("1, 0, 0")), "--solo", "--size", "8x8", "--frames",
                      "1"};
    const auto result = shaderpixelWith(driver.environment, bench);
    if (result.status == 0) return result.out.find(driver.name) != std::string::npos;
    return result.err.find("OpenGL 4.1 is not available") == std::string::npos;
}

}  // namespace tests
