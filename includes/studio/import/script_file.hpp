// A gallery file's [[shot]] sections, and their order.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

std::vector<show::Shot> readScript(const TomlTable& root, const Gallery& gallery);

}  // namespace studio
