// The box mesh whose fragments march a work.
#pragma once

#include "gl/geometry.hpp"
#include "render/work.hpp"

namespace render {

/// Sets the uniforms that turn a pixel into a ray in the work's own space.
void describeRays(const gl::Program& program, const Shot& shot, const scene::Box& box);

/// Draws the work into the scene buffer with the program in use.
void drawProxyBox(const gl::Program& program, const Shot& shot, const scene::Box& box, const gl::Shapes& shapes);

}  // namespace render
