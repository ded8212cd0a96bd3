// Runs a work with its loops counted, to find one that does not end.
#pragma once

#include "render/work.hpp"

namespace render {

/// Throws an error that names the loop. Returns a warning where llvmpipe only cuts long loops short.
std::optional<std::string> tryLoops(Work& work);

}  // namespace render
