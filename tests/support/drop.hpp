// What a file manager does when a file is dragged onto a window: the XDND protocol, from the source's side.
#pragma once

#include "core/prelude.hpp"

namespace tests {

/// Onto the window that has the focus. It returns once that has taken the file's name.
void dropFile(const std::string& display, const std::string& file);

}  // namespace tests
