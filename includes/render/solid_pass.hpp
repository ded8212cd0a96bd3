// Solids: a coarse march of cones finds the empty space, and then each pixel's ray goes on from there.
#pragma once

#include "gl/geometry.hpp"
#include "render/work.hpp"

namespace render {

void drawSolid(const Shot& shot, Work& solid, const gl::Shapes& shapes);

}  // namespace render
