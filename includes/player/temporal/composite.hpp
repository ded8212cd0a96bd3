// Composites a work's layer into the scene, at the scene's full size.
#pragma once

#include "player/frame/layer_scratch.hpp"

namespace player {

/// A work's picture over its own rectangle of the view.
struct LayerImage {
    const gl::Texture& light;  ///< premultiplied by its coverage, which is in alpha
    const gl::Texture& inverseDepth;
    Affine lightFromPixel;  ///< from the whole picture's pixels to texture coordinates
    Affine depthFromPixel;
    ScreenRect rect;
    float outlineWidth = 1;  ///< in pixels, to which upscaling has blurred the coverage
};

/// Opaque surfaces within a box, by their depth.
void compositeSurface(const LayerImage& layer, const core::Box& box, const SceneTarget& scene);
/// Opaque surfaces over all that the scene holds, whatever its depth.
void compositeOverAll(const LayerImage& layer, const SceneTarget& scene);
/// A world behind the plane z = 0 of a box. The opening gives the outline and the depth.
void compositeOpening(const LayerImage& layer, const core::Box& box, const SceneTarget& scene);
/// A medium within a box. It leaves the depth as it is.
void compositeMedium(const LayerImage& layer, const core::Box& box, const SceneTarget& scene, LayerScratch& scratch);

}  // namespace player
