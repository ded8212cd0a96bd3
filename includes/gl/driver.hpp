// Questions to the driver of the current context.
#pragma once

#include "core/prelude.hpp"

namespace gl {

std::string rendererName();
/// Whether the driver is llvmpipe.
bool isSoftware();

/// Waits until all that was asked for is drawn. No frame of the window calls it.
void finish();
void clearWindow();
/// Pixels along a side.
int largestTarget();

/// Throws if OpenGL has reported an error since the last check.
void checkErrors(const std::filesystem::path& blamed = {});

}  // namespace gl
