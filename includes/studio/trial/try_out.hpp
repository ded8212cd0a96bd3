// Runs a user's work on a few pixels, to find what would hang a driver or draw nothing.
#pragma once

#include "player/works/work.hpp"

namespace studio {

/// Throws an error that names a loop that does not end, or a hook that returns only NaN. Returns warnings of lesser
/// faults.
std::vector<std::string> tryOut(player::Work& work);

}  // namespace studio
