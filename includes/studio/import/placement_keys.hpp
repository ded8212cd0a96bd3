// The keys of an [[exhibit]] that place it, read and written.
#pragma once

#include "studio/import/toml_literal.hpp"
#include "studio/import/toml_table.hpp"
#include "studio/layout/placement_hints.hpp"

namespace studio {

PlacementHints readPlacement(const TomlTable& entry);

/// All the placement keys. A key that the hints leave out has an empty literal.
TomlKeys placementKeys(const PlacementHints& hints);

}  // namespace studio
