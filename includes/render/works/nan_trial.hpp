// Finds the hooks of a 3D work that return NaN.
#pragma once

#include "render/works/loop_counter.hpp"
#include "render/works/marched_work.hpp"

namespace render {

/// Throws for a hook that returns nothing else. One that does so only in places, or only now, gets a warning.
std::vector<std::string> findNans(const MarchedWork& work, LoopCounter& hooks);

}  // namespace render
