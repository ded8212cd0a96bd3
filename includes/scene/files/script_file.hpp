// A gallery file's [[shot]] sections, and their order.
#pragma once

#include "scene/files/toml_table.hpp"
#include "scene/gallery.hpp"

namespace scene {

std::vector<Shot> readScript(const TomlTable& root, const Gallery& gallery);

}  // namespace scene
