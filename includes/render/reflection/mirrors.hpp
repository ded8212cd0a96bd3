// The mirrors in view. Each is the whole scene over again, from the mirrored eye, with a hall and histories of its own.
#pragma once

#include "render/layer/scene_layers.hpp"

namespace render {

class Mirrors {
public:
    explicit Mirrors(const scene::Gallery& gallery) : gallery_(gallery) {}

    /// The arguments after the context are those of HallLayer::update.
    Change update(SceneLayers& layers, const FrameContext& context, bool viewChanged, bool loading);
    /// The works that show in them.
    std::vector<size_t> shown() const;
    /// Before the scene itself is drawn, since the works have one scratch space between them.
    void drawViews(SceneLayers& layers, const SceneTarget& scene, const FrameContext& context);
    void overlay(const SceneTarget& scene) const;
    void forget() { entries_.clear(); }

private:
    struct Entry {
        HallLayer hall;
        gl::Target target;
        std::vector<size_t> shown{};
    };

    VisibleSet visibleIn(size_t mirror, const View& view, const FrameContext& context) const;

    const scene::Gallery& gallery_;
    std::map<size_t, Entry> entries_;
    bool still_ = false;
};

}  // namespace render
