// The mirrors in view. Each is the whole scene over again, from the mirrored eye, with a hall and histories of its own.
#pragma once

#include "player/frame/scene_layers.hpp"

namespace player {

class Mirrors {
public:
    explicit Mirrors(const show::Show& show) : show_(show) {}

    HistoryValidity update(SceneLayers& layers, const FrameContext& context);
    /// The works that show in them.
    std::vector<size_t> shown() const;
    /// Draws each mirror's view. Call it before the scene is drawn, since all views share the works' scratch targets.
    void drawViews(SceneLayers& layers, const SceneTarget& scene, const FrameContext& context);
    void overlay(const SceneTarget& scene) const;

private:
    struct Entry {
        HallLayer hall;
        gl::Target target = SceneLayers::newTarget();
        std::vector<size_t> shown{};
    };

    VisibleSet visibleIn(size_t mirror, const View& view, const FrameContext& context) const;

    const show::Show& show_;
    std::map<size_t, Entry> entries_;
};

}  // namespace player
