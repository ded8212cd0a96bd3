// Takes the noise out of a path-traced picture, with Open Image Denoise where the build has found that.
#pragma once

#include "core/prelude.hpp"

namespace studio {

bool hasDenoiser();
/// Throws an error that says how to get it, if there is none.
void requireDenoiser();

/// Changes the colours of `light`, which is linear. The albedo and the normal of each pixel guide it.
void denoise(glm::ivec2 size, std::vector<glm::vec4>& light, std::vector<glm::vec4> albedo,
             std::vector<glm::vec4> normals);

}  // namespace studio
