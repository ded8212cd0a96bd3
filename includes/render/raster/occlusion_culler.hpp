// Which works are wholly hidden, by occlusion queries on their proxy boxes. The answers are read a frame late.
#pragma once

#include "gl/query.hpp"
#include "render/view.hpp"
#include "render/works/works.hpp"

namespace render {

class OcclusionCuller {
public:
    /// Once a frame: reads the answers that have come. A still, or a cut to another place, starts with none hidden.
    void update(const Frame& frame);
    bool hides(const Work& work) const { return hidden_.contains(work.id()); }
    /// Holds the seen works' boxes against the depth of the scene.
    void query(const SceneTarget& scene, const VisibleSet& visible, const Works& works, const Frame& frame);

private:
    size_t frames_ = 0;
    bool afterCut_ = true;
    std::map<scene::WorkId, gl::OcclusionQuery> queries_;
    std::set<scene::WorkId> hidden_;
    scene::Camera camera_;
};

}  // namespace render
