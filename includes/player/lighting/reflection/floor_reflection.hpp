// The waxed floor's planar reflection: a small view of the scene from below the floor, blurred as its roughness says,
// and added to the hall. A moving picture uses one view for a few frames, since it is found again by projection.
#pragma once

#include "player/frame/scene_layers.hpp"

namespace player {

class FloorReflection {
public:
    explicit FloorReflection(const show::Show& show) : show_(show) {}

    /// Whether that frame has one. Otherwise the floor mirrors the ambient model.
    static bool isIn(const Frame& frame, const show::Show& show);

    HistoryValidity update(SceneLayers& layers, const FrameContext& context);
    void overlay(const SceneTarget& scene, const FrameContext& context) const;

private:
    struct Drawn {
        View view;
        core::Camera from;  ///< the visitor's
    };

    bool stillServes(const core::Camera& camera, const View& view) const;
    void blur(const SceneTarget& scene, float roughness);

    const show::Show& show_;
    std::optional<Drawn> drawn_;
    CacheJob job_{kFloorView};
    core::Camera camera_;  // of the last frame
    uint64_t moves_ = 0;
    gl::Target light_{{{gl::Format::Rgba16F, {gl::Filter::Linear}}}};
    gl::Target halfBlurred_{{{gl::Format::Rgba16F, {gl::Filter::Linear}}}};
};

}  // namespace player
