// The box mesh whose fragments march a work.
#pragma once

#include "gl/geometry.hpp"
#include "gl/state.hpp"
#include "render/shot.hpp"

namespace render {

/// Draws the work into the bound target with the program in use. Each ray ends at the buffer's depth so far.
void drawProxyBox(const gl::Program& program, const Shot& shot, const scene::Box& box, const gl::Shapes& shapes);

}  // namespace render
