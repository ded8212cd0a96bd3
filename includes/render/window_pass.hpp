// A window's world: through the opening, and from within.
#pragma once

#include "gl/geometry.hpp"
#include "render/work.hpp"

namespace render {

void drawWindow(const Shot& shot, Work& window, const gl::Shapes& shapes);
/// Over the hall, once that is drawn.
void drawFarSide(const Shot& shot, Work& window, const gl::Shapes& shapes);

}  // namespace render
