// The hall with its furniture and lettering, at full size. While the camera moves it is drawn straight into the scene.
// While the camera stands it is multisampled once and kept, and only the rectangles where a light changes are redrawn.
#pragma once

#include "player/hall/mesh_pass.hpp"
#include "player/hall/signage.hpp"

namespace player {

class HallLayer {
public:
    HallLayer(MeshPass& meshes, Signage& signage, const Works& works)
        : meshes_(meshes), signage_(signage), works_(works) {}

    /// Decides what to redraw; without this call before `draw`, nothing is cached. `viewChanged` says that the last
    /// frame's picture of the hall is of no use. While works in view are `loading`, the hall is not multisampled.
    HistoryValidity update(const View& view, const FrameContext& context, bool viewChanged, bool loading);
    /// Whether this frame's hall comes from the kept picture, which replaces all that the scene holds.
    bool isCached() const { return cached_; }
    void draw(const SceneTarget& scene, const FrameContext& context);

private:
    void rasterise(const SceneTarget& scene, const FrameContext& context, std::optional<gl::Rect> scissor);
    gl::Rect rectLitBy(const Light& light, const View& view);

    MeshPass& meshes_;
    Signage& signage_;
    const Works& works_;

    LightChanges lights_;
    std::optional<std::pair<bool, bool>> style_;  // whether it is detailed, and whether the floor's reflection follows
    int standingFrames_ = 0;
    bool cached_ = false;
    bool needsDraft_ = false;      // the kept picture is first drawn with one sample, so that it is whole at once
    std::vector<gl::Rect> dirty_;  // to be multisampled in this frame
    int rowsMultisampled_ = 0;
    gl::Target picture_{{{gl::Format::Bgra8}, {gl::Format::Depth}}};
};

}  // namespace player
