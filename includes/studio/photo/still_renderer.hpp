// Draws the stills that take more than one view of the player, or none: panoramas, stereo pairs and photographs.
#pragma once

#include "player/frame/renderer.hpp"
#include "studio/photo/composed_views.hpp"
#include "studio/photo/path_tracer.hpp"

namespace studio {

/// Why the path tracer cannot draw that view, or nothing if it can.
std::string_view obstacleToTracing(player::Renderer& renderer, const player::Frame& frame);

/// The photograph so far, tone-mapped. Only the `last` is denoised.
const gl::Target& toneMapped(PathTracer& photo, player::Renderer& renderer, bool last);

class StillRenderer {
public:
    explicit StillRenderer(player::Renderer& renderer) : renderer_(renderer) {}

    const gl::Target& draw(const Still& still, const core::Progress& progress = {});

    /// Why the last still is plain in a part or in whole, if it was to be a photograph.
    std::string_view whyPlain() const { return whyPlain_; }

private:
    const gl::Target& drawView(const Still& view, const core::Progress& progress);
    const gl::Target& drawPhoto(const Still& view, const core::Progress& progress);
    player::Renderer& renderer_;
    ComposedViews composed_;
    std::string_view whyPlain_;
};

}  // namespace studio
