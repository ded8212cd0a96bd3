// A work's spotlight on the opaque surfaces in its beam. The work itself has already taken its share.
#pragma once

#include "render/shadows.hpp"

namespace render {

class SpotlightPass {
public:
    void draw(const Shot& shot, const Work& work, const scene::SpotFrustum& frustum, const Shadows& shadows,
              const gl::Shapes& shapes) const;

private:
    gl::Program program_{"box.vert", "spotlight.frag"};
};

}  // namespace render
