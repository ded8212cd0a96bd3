// Volumes and glass, over the picture so far.
#pragma once

#include "render/light_grid.hpp"

namespace render {

/// What a glass sees where its rays leave the part of the picture that is being drawn.
struct Backdrop {
    std::optional<gl::Texture> panorama;
    /// The whole picture, kept from the overview for the tiles.
    gl::Target light{{{gl::Format::Rgba16F, {gl::Filter::Linear}}}};
    gl::Target depth{{{gl::Format::Depth}}};
    glm::mat4 clipFromWorld{1};
};

void drawMedium(const Shot& shot, Work& work, const Shadows& shadows, const LightGrid& grid, Backdrop& backdrop,
                const gl::Shapes& shapes);

}  // namespace render
