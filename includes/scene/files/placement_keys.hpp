// The keys of an [[exhibit]] that place it, read and written.
#pragma once

#include "scene/files/toml_table.hpp"
#include "scene/placement_hints.hpp"

namespace scene {

PlacementHints readPlacement(const TomlTable& entry);

/// All of those keys. One that the hints leave out has an empty literal.
TomlKeys placementKeys(const PlacementHints& hints);

}  // namespace scene
