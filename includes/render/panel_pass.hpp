// Flat pictures that keep their own colours: canvases and placards. Also the lettering on the walls.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"
#include "scene/hall/hall.hpp"

namespace render {

struct Panel {
    scene::Quad quad;
    const gl::Texture* image;
    Change change = Change::None;
};

class PanelPass {
public:
    void draw(const Shot& shot, const std::vector<Panel>& panels, const gl::Shapes& shapes) const;
    void inscribe(const Shot& shot, const std::vector<Panel>& inscriptions, const gl::Shapes& shapes) const;
    /// A shot may have fewer rays than the frame has pixels, so the panels are drawn again into the bound frame.
    /// `picture` is the developed shot.
    void sharpen(const Shot& shot, std::vector<Panel> panels, const gl::Target& picture,
                 const gl::Shapes& shapes) const;

private:
    gl::Program program_{"quad.vert", "panel.frag"};
    gl::Program letteringProgram_{"quad.vert", "inscription.frag"};
    gl::Program sharpProgram_{"quad.vert", "sharp_panel.frag"};
};

}  // namespace render
