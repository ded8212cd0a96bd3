// Runs each of a work's programs once, small and without the hall, since llvmpipe compiles only at the first draw.
#pragma once

#include "player/lighting/shadow_maps.hpp"

namespace player {

void warmUp(Work& work, double time, bool dive, ShadowMaps& shadows, LayerScratch& scratch);

}  // namespace player
