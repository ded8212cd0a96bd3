#include "player/post/bloom_pass.hpp"

#include "player/frame/image_passes.hpp"
#include "player/provider.hpp"

namespace player {

void BloomPass::gather(const SceneTarget& scene, float strength) {
    constexpr float kRows = 60;
    bloom_.resize({glm::clamp(kRows * scene.view.aspect(), 1.F, 10 * kRows), kRows});
    strength_ = showsLight(scene.view.mode) ? strength : 0;
    if (strength_ == 0) return;
    const gl::Program& program = engineProgram("common/paste.vert", "post/bloom_source.frag");
    gl::draw({.target = bloom_, .program = program, .shape = gl::kQuad}, scene,
             gl::Uniforms{{"uScene", scene.target[0]}, {"uStep", bloom_[0].texelSize()}});
    blur(bloom_[0], 1, halfBlurred_, bloom_);
}

void BloomPass::keepUp(const SceneTarget& scene, float strength, Scheduler& scheduler) {
    const core::Camera& camera = scene.view.camera;
    // A point two metres ahead may have moved by about half a texel.
    const bool near = glm::distance(camera.eye, from_.camera.eye) < 0.03 &&
                      glm::distance(camera.forward(), from_.camera.forward()) < 0.025F * camera.slope() &&
                      camera.fov == from_.camera.fov;
    if (!near || scene.view.mode != from_.mode) job_.invalidate();
    if (scheduler.plan(job_, {0, ++frames_}) == 0) return;
    from_ = scene.view;
    gather(scene, strength);
}

void BloomPass::overlay(const SceneTarget& scene) const {
    if (strength_ == 0) return;
    const glm::ivec2 cells = (bloom_.size() + 3) / 4;
    const gl::Program& program = engineProgram("post/bloom_overlay.vert", "post/bloom_overlay.frag");
    gl::draw({scene.target, program, {.blend = gl::Blend::Screen}, {GL_TRIANGLES, 6 * cells.x * cells.y}}, uniforms(),
             gl::Uniforms{{"uCells", cells}});
}

}  // namespace player
