// The hall with its furniture and lettering, at full size. While the camera moves it is drawn straight into the scene.
// While the camera stands it is multisampled once and kept. Where a light then drifts, the pixels between its edges
// are relit with one sample, and the edges follow when the scheduler has time to multisample them again.
#pragma once

#include "player/hall/mesh_pass.hpp"
#include "player/hall/signage.hpp"

namespace player {

class HallLayer {
public:
    HallLayer(MeshPass& meshes, Signage& signage, const Works& works)
        : meshes_(meshes), signage_(signage), works_(works) {}

    /// Decides what to redraw; without this call before `draw`, nothing is cached.
    HistoryValidity update(const View& view, const FrameContext& context);
    /// Whether this frame's hall comes from the kept picture, which replaces all that the scene holds.
    bool isCached() const { return cached_; }
    void draw(const SceneTarget& scene, const FrameContext& context);

private:
    /// Draws a part of the kept picture anew, multisampled if the driver can.
    void redraw(const SceneTarget& picture, const gl::Rect& rect, const FrameContext& context);
    void rasterise(const SceneTarget& scene, const FrameContext& context, MeshPass::Options options);
    void markStale(const gl::Rect& rect, glm::ivec2 size);
    gl::Rect rectLitBy(const Light& light, const core::SpotFrustum& part, const View& view);

    MeshPass& meshes_;
    Signage& signage_;
    const Works& works_;

    LightChanges lights_;
    CacheJob job_{kHallStrips};
    Stamp stamp_;

    bool cached_ = false;
    bool needsDraft_ = false;      // the kept picture is first drawn with one sample, so that it is whole at once
    std::vector<gl::Rect> dirty_;  // to be multisampled in this frame
    std::vector<gl::Rect> relit_;
    std::array<gl::Rect, kHallStrips.steps> stale_{};  // the part of each strip that waits to be multisampled
    size_t nextStrip_ = 0;
    gl::Target picture_{{{gl::Format::Bgra8}, {gl::Format::Depth}}};
};

}  // namespace player
