// The picture file that `render` writes: what its name and the options ask of a frame, and its bytes.
#pragma once

#include "app/options.hpp"
#include "gl/target.hpp"

namespace app {

/// Throws a usage error where the file's format cannot hold what the options ask for.
render::Output outputFor(const Options& options);

std::string encodePicture(const gl::Target& picture, const render::Frame& frame, const std::filesystem::path& name);

}  // namespace app
