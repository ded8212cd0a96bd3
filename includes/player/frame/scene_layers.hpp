// Draws the hall and then the works, from any view: the visitor's, a mirror's, the floor's, or a probe's.
#pragma once

#include "player/frame/profiler.hpp"
#include "player/hall/hall_layer.hpp"

namespace player {

class SceneLayers {
public:
    SceneLayers(const show::Show& show, Works& works, Profiler& profiler)
        : works_(works), profiler_(profiler), meshes_(show, show.hall), signage_(show.hall) {}

    /// Each view that lasts from frame to frame has a hall layer of its own.
    HallLayer newHallLayer() { return {meshes_, signage_, works_}; }

    /// An outline blends with what is behind it, so the farthest come first.
    std::vector<size_t> inDrawOrder(const Frame& frame, const VisibleSet& visible) const;
    /// Updates those works, unless that has been done in this frame. Returns the greatest change, the hall's too.
    HistoryValidity update(const std::vector<size_t>& shown, FrameContext context,
                           HistoryValidity ofHall = HistoryValidity::Valid);
    /// `overHall` draws what lies on the hall's own surfaces.
    void draw(SceneTarget scene, HallLayer& hall, const std::vector<size_t>& shown, const FrameContext& context,
              const std::function<void()>& overHall = {});
    /// A view that keeps no history and shows no probe. The result lasts until the next call.
    SceneTarget drawOnce(const View& view, const VisibleSet& visible, const FrameContext& context);

    /// A target of linear light, for any view but the visitor's.
    static gl::Target newTarget() { return gl::Target({{gl::Format::Rgba16F}, {gl::Format::Depth}}); }

    const Works& works() const { return works_; }
    MeshPass& meshes() { return meshes_; }
    Signage& signage() { return signage_; }

private:
    Works& works_;
    Profiler& profiler_;
    MeshPass meshes_;
    Signage signage_;
    gl::Target secondaryView_ = newTarget();
};

}  // namespace player
