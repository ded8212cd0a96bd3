// An output's name with a place for a number, such as frame-%04d.png.
#pragma once

#include <filesystem>
#include <optional>

namespace app {

/// Nothing where the name has no %d or %0Nd. Any other percent sign is just that.
std::optional<std::filesystem::path> numberedName(const std::filesystem::path& pattern, int64_t number);

}  // namespace app
