// Generated pictures that take the place of media which a web shader does not bring with it.
#pragma once

#include <string>

#include "base/image.hpp"

namespace scene {

/// Shaders compute with Shadertoy's noises, its dither and its font, so each of those gets one of its own kind and
/// size. Any other name gets a tiling stone.
base::Image pictureStandIn(const std::string& name);

/// One face of a cubemap: a sky with a sun, over a stone ground.
base::Image skyStandIn(int face);

base::Image whiteNoise(glm::ivec2 size);

}  // namespace scene
