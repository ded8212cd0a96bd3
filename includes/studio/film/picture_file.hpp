// The picture file that `render` writes: what its name and the options ask of a frame, and its bytes.
#pragma once

#include "gl/target.hpp"
#include "studio/film/film_options.hpp"

namespace studio {

/// Throws a usage error where the file's format cannot hold what the options ask for.
player::Output outputFor(const FilmOptions& options, const player::Frame& frame);

std::string encodePicture(const gl::Target& picture, const Still& frame, const std::filesystem::path& name);

}  // namespace studio
