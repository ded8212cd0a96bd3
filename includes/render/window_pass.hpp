// A window's world: through the opening, from within, and underfoot.
#pragma once

#include "gl/geometry.hpp"
#include "render/work.hpp"
#include "scene/visitor.hpp"

namespace render {

void drawWindow(const Shot& shot, Work& window, const gl::Shapes& shapes);
/// Over the hall, once that is drawn.
void drawFarSide(const Shot& shot, Work& window, const gl::Shapes& shapes);

class FootingProbe {
public:
    scene::Footing at(glm::vec3 point, Work& window, const gl::Shapes& shapes);

private:
    gl::Target answer_{{{gl::Format::Floats}}};
};

}  // namespace render
