// Generated pictures that take the place of media which a web shader does not bring with it.
#pragma once

#include "core/image.hpp"

namespace studio {

/// Shaders rely on the layout of Shadertoy's noise, dither and font textures, so each of those gets a stand-in of the
/// same kind and size, and so do Bonzomatic's noise and checker. An ISF filter's picture gets a landscape. Any other
/// name gets a tiling stone texture.
core::Image pictureStandIn(const std::string& name);

/// One face of a cubemap: a sky with a sun, over a stone ground.
core::Image skyStandIn(int face);

core::Image whiteNoise(glm::ivec2 size);

}  // namespace studio
