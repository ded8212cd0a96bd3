// Writes the text of one gallery file that describes a whole gallery, whatever files that was gathered from.
#pragma once

#include "studio/import/gallery.hpp"
#include "studio/import/toml_literal.hpp"

namespace studio {

/// How the new gallery file names a file.
using Relocate = std::function<std::filesystem::path(const std::filesystem::path&)>;

/// The naming for files that stay where they are, and a gallery file in `folder`.
Relocate relativeTo(const std::filesystem::path& folder);

TomlKeys exhibitKeys(const Exhibit& exhibit, const Relocate& relocate);
/// A key such as params.size for each of the work's parameters that `values` changes. One that is back at its shader's
/// own value has an empty literal, so that it follows the shader again.
TomlKeys changedParameters(const Exhibit& exhibit, const std::map<std::string, glm::vec4>& values);

/// All of a room's keys. A key that has its default has an empty literal.
TomlKeys roomKeys(const show::Room& room, size_t number);
TomlKeys shotKeys(const show::Shot& shot, const Gallery& gallery);
TomlKeys withoutEmpty(TomlKeys keys);

std::string galleryText(const Gallery& gallery, const Relocate& relocate);

}  // namespace studio
