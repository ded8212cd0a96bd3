// Softens a shadow map, so that its penumbras widen with the way from what casts them to what they fall on.
#pragma once

#include "player/works/work.hpp"

namespace player {

struct HardShadows {
    const gl::Texture& map;
    const Work& work;  ///< whose spotlight it is
    const core::SpotFrustum& frustum;
    bool own;  ///< which of the light's two maps it is
};

/// `viewport` has the map's size.
void drawPenumbras(const HardShadows& shadows, const gl::Target& into, const gl::Rect& viewport);

}  // namespace player
