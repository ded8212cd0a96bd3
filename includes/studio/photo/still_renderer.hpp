// Draws the stills that take more than one view of the player, or none: panoramas, stereo pairs and photographs.
#pragma once

#include "player/frame/renderer.hpp"
#include "studio/photo/composed_views.hpp"
#include "studio/photo/path_tracer.hpp"

namespace studio {

/// Whether the path tracer can draw that view. Its rays are floats in the hall's space, too coarse for a deep dive. A
/// canvas alone and a window's world have only their authors' own light, so there is none to trace.
bool canTrace(player::Renderer& renderer, const player::Frame& frame);

/// The photograph so far, tone-mapped. Only the `last` is denoised.
const gl::Target& toneMapped(PathTracer& photo, player::Renderer& renderer, bool last);

class StillRenderer {
public:
    explicit StillRenderer(player::Renderer& renderer) : renderer_(renderer) {}

    const gl::Target& draw(const Still& still, const core::Progress& progress = {});

private:
    const gl::Target& drawView(const Still& view, const core::Progress& progress);
    const gl::Target& drawPhoto(const Still& view, const core::Progress& progress);
    player::Renderer& renderer_;
    ComposedViews composed_;
};

}  // namespace studio
