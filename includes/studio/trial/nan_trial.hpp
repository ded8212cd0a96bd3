// Finds the hooks of a 3D work that return NaN.
#pragma once

#include "player/works/marched_work.hpp"

namespace studio {

/// Throws for a hook that returns nothing else. One that does so only in places, or only now, gets a warning.
std::vector<std::string> findNans(const player::MarchedWork& work, player::LoopCounter& hooks);

}  // namespace studio
