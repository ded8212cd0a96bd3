// An output's name with a place for a number, such as frame-%04d.png.
#pragma once

#include "core/prelude.hpp"

namespace studio {

/// The name with the number in it, or nothing if it has no %d or %0Nd. Any other percent sign is just that.
std::optional<std::filesystem::path> numberedName(const std::filesystem::path& pattern, int64_t number);

}  // namespace studio
