// The ambient light of a room, for all that has no baked light of its own.
#pragma once

#include "gl/program.hpp"
#include "scene/gallery.hpp"

namespace render {

/// Sets the uniforms of shaders/engine/surroundings.glsl.
void describeSurroundings(const gl::Program& program, const scene::Gallery& gallery, int room);

}  // namespace render
