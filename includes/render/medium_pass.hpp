// Volumes and glass. Each reads the picture so far, so they are drawn from the back to the front.
#pragma once

#include "render/light_grid.hpp"

namespace render {

/// Only a glass in the hall has a panorama.
void drawMedium(const Shot& shot, Work& work, const Shadows& shadows, const LightGrid& grid,
                const std::optional<gl::Texture>& panorama, const gl::Shapes& shapes);

}  // namespace render
