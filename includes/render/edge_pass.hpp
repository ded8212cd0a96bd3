// The edges of a proxy box, for the `boxes` view.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"

namespace render {

class EdgePass {
public:
    void draw(const Shot& shot, const scene::Box& box, const gl::Shapes& shapes) const;

private:
    gl::Program program_{"edges.vert", "edges.frag"};
};

}  // namespace render
