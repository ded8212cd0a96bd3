// From a gallery, gathered from any files, to the text of one gallery file that describes all of it.
#pragma once

#include <functional>

#include "scene/gallery.hpp"

namespace scene {

/// How the new gallery file names a file.
using Relocate = std::function<std::filesystem::path(const std::filesystem::path&)>;

/// For files that stay where they are, and a gallery file in `folder`.
Relocate relativeTo(const std::filesystem::path& folder);

TomlKeys exhibitKeys(const Exhibit& exhibit, const Relocate& relocate);
/// All of a room's keys. One that has its default has an empty literal.
TomlKeys roomKeys(const Room& room, size_t number);
TomlKeys shotKeys(const Shot& shot, const Gallery& gallery);
TomlKeys withoutEmpty(TomlKeys keys);

std::string galleryText(const Gallery& gallery, const Relocate& relocate);

}  // namespace scene
