// The works of some paths, of the kinds that the options ask for.
#pragma once

#include "app/options.hpp"

namespace app {

/// A work that is asked by name, or is the only one, fails if it cannot be of that kind. Others stay what they are.
scene::Gallery collectAsAsked(const Options& options, const std::vector<std::filesystem::path>& paths);

/// Gives the works the presets and the values of the options.
void tuneAsAsked(const Options& options, scene::Gallery& gallery);

}  // namespace app
