#include "player/hall/occlusion_culler.hpp"

#include "player/provider.hpp"
#include "player/works/proxy_box.hpp"

namespace player {
namespace {

/// Each box is enlarged by this many metres, so that a work is drawn again just before it comes into sight.
constexpr float kMargin = 0.15F;
constexpr size_t kFramesBetweenQueries = 4;

}  // namespace

void OcclusionCuller::update(const Frame& frame) {
    const core::Camera last = std::exchange(camera_, frame.camera);
    const bool cut =
        glm::distance(last.eye, camera_.eye) > 3 * kMargin || glm::dot(last.forward(), camera_.forward()) < 0.98F;
    afterCut_ = cut;
    ++frames_;
    if (cut) {
        queries_.clear();
        hidden_.clear();
    }
    std::erase_if(queries_, [&](const auto& entry) {
        const std::optional<bool> passed = entry.second.passed();
        if (passed == true) hidden_.erase(entry.first);
        if (passed == false) hidden_.insert(entry.first);
        return passed.has_value();
    });
}

void OcclusionCuller::query(const SceneTarget& scene, const VisibleSet& visible, const Works& works,
                            const Frame& frame) {
    const gl::Program& program = engineProgram("common/box.vert", "hall/depth_only.frag");
    const gl::State state{.depth = gl::Depth::Test, .cull = gl::Cull::Back, .blend = gl::Blend::Keep};
    // A glass leaves its depth in the scene, but hides nothing.
    const auto liesBehindGlass = [&](size_t index) {
        return std::ranges::any_of(visible.seen, [&](size_t other) {
            if (other == index || works[other].order(frame) != DrawOrder::SeeThrough || hides(works[other]))
                return false;
            const auto rectOf = [&](size_t each) { return scene.view.screenRectOf(works[each].exhibit().box); };
            return !rectOf(other).within(rectOf(index)).empty();
        });
    };
    std::set<show::WorkId> tested;
    for (const size_t index : visible.seen) {
        const Work& work = works[index];
        core::Box box = work.exhibit().box;
        box.halfSize += kMargin / box.scale;
        // A box that fills the view is costly to test, and hardly ever hidden.
        if (fillsView(box, scene.view.camera) || work.order(frame) == DrawOrder::OverAll) continue;
        if (liesBehindGlass(index)) continue;
        tested.insert(work.id());
        // Drawing a hidden work for a few more frames does no harm, so those that show are asked about less often.
        if (!hides(work) && !afterCut_ && (frames_ + index) % kFramesBetweenQueries != 0) continue;
        queries_.try_emplace(work.id(), [&] {
            gl::draw({scene.target, program, state, {}, &proxyMesh()}, BoxUniforms::of(box, scene.view));
        });
    }
    std::erase_if(hidden_, [&](const show::WorkId& work) { return !tested.contains(work); });
    std::erase_if(queries_, [&](const auto& entry) { return !tested.contains(entry.first); });
}

}  // namespace player
