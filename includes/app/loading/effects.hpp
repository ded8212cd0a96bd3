// The canvas shaders that run over the finished picture.
#pragma once

#include "app/options.hpp"

namespace app {

using Effect = std::shared_ptr<const scene::Gallery>;

/// The files of shaders/post, in the order of their names.
std::vector<std::filesystem::path> builtInEffects();

/// From a file, or by a built-in one's name. Nothing has tried it yet.
Effect readEffect(const std::filesystem::path& file);
/// The same, once it has passed its trial.
Effect loadEffect(const Options& options, const std::filesystem::path& file);

}  // namespace app
