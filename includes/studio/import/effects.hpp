// The canvas shaders that run over the finished picture.
#pragma once

#include "studio/import/gallery.hpp"

namespace studio {

/// The files of shaders/post, in the order of their names.
std::vector<std::filesystem::path> builtInEffects();

/// A gallery of that one canvas, from a file or by a built-in effect's name. Nothing has tried it yet.
Gallery readEffect(const std::filesystem::path& file);

}  // namespace studio
