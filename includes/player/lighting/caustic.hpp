// Caustic mapping: photons are refracted through a glass, and splatted into its shadow map where they land.
#pragma once

#include "player/works/marched_work.hpp"

namespace player {

/// `map` holds the glass's shadow as an opaque thing would cast it. `photons` is scratch space.
void drawCaustic(MarchedWork& glass, const View& light, const gl::Target& map, gl::Target& photons);

}  // namespace player
