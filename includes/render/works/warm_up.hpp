// Runs each of a work's programs once, small and without the hall, since llvmpipe compiles only at the first draw.
#pragma once

#include "render/lighting/shadow_maps.hpp"

namespace render {

void warmUp(Work& work, double time, ShadowMaps& shadows, LayerScratch& scratch);

}  // namespace render
