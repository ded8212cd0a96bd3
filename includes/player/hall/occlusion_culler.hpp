// Which works are wholly hidden, by occlusion queries on their proxy boxes. The answers are read a frame late.
#pragma once

#include "gl/query.hpp"
#include "player/works/works.hpp"

namespace player {

class OcclusionCuller {
public:
    /// Reads the answers that have come, once a frame. A cut to another place starts with no work hidden.
    void update(const Frame& frame);
    bool hides(const Work& work) const { return hidden_.contains(work.id()); }
    /// Holds the seen works' boxes against the depth of the scene.
    void query(const SceneTarget& scene, const VisibleSet& visible, const Works& works, const Frame& frame);

private:
    size_t frames_ = 0;
    bool afterCut_ = true;
    std::map<show::WorkId, gl::OcclusionQuery> queries_;
    std::set<show::WorkId> hidden_;
    core::Camera camera_;
};

}  // namespace player
