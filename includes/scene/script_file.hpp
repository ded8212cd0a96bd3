// A gallery file's [[shot]] sections, and their order.
#pragma once

#include "scene/gallery.hpp"
#include "scene/toml_table.hpp"

namespace scene {

std::vector<Shot> readScript(const TomlTable& root, const Gallery& gallery);

}  // namespace scene
