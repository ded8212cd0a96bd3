// Solids: a coarse march of cones finds the empty space, and then each pixel's ray goes on from there.
#pragma once

#include "render/shadows.hpp"

namespace render {

void drawSolid(const Shot& shot, Work& solid, const Shadows& shadows, const gl::Shapes& shapes);

}  // namespace render
