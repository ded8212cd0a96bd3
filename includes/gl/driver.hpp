// Calls to the driver of the current context that belong to no object.
#pragma once

#include "core/prelude.hpp"

namespace gl {

/// Waits until all that was asked for is drawn. No frame of the window calls it.
void finish();
void clearWindow();

/// Throws if OpenGL has reported an error since the last check, or a reset.
void checkErrors(const std::filesystem::path& blamed = {});

}  // namespace gl
