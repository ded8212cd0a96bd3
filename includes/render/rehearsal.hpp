// Draws a work small, in each way that a frame may, since llvmpipe compiles only at the first draw.
#pragma once

#include "render/footing_probe.hpp"
#include "render/stage.hpp"

namespace render {

void rehearse(Work& work, double time, const scene::Gallery& gallery, Stage& stage, FootingProbe& probe,
              const gl::Shapes& shapes);

}  // namespace render
