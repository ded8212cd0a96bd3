// The passes that prepare a work's rays: the mask for the early depth test, and the scene behind them.
#pragma once

#include "player/frame/layer_scratch.hpp"

namespace player {

/// Empties the scratch rays, and masks those that miss the box, are hidden by the scene, or whose cones found nothing.
void maskRays(const core::Box& box, const View& rays, const SceneTarget& scene, const LayerScratch& scratch,
              const gl::SetUniforms& cones = {});

/// Resamples the scene at those rays.
void drawBackdrop(const View& rays, const SceneTarget& scene, gl::Target& backdrop);

}  // namespace player
