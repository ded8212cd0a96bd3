#include "render/post/bloom_pass.hpp"

#include "render/image_passes.hpp"

namespace render {
namespace {

struct SourceUniforms {
    gl::Sampler uScene;
    glm::vec2 uStep;
    GL_UNIFORMS(uScene, uStep)
};

struct CellUniforms {
    glm::vec2 uCells;
    GL_UNIFORMS(uCells)
};

}  // namespace

void BloomPass::gather(const SceneTarget& scene, float strength) {
    constexpr float kRows = 60;
    glow_.resize({glm::clamp(kRows * scene.view.aspect(), 1.F, 10 * kRows), kRows});
    strength_ = showsLight(scene.view.mode) ? strength : 0;
    if (strength_ == 0) return;
    const gl::Program& program = gl::engineProgram("common/paste.vert", "post/bloom_source.frag");
    gl::draw({.target = glow_, .program = program, .shape = gl::kQuad}, scene,
             SourceUniforms{scene.target[0], glow_[0].texelSize()});
    blur(glow_[0], 1, halfBlurred_, glow_);
}

void BloomPass::keepUp(const SceneTarget& scene, float strength, bool mayLag) {
    constexpr int kOldest = 2;  // frames
    age_ = mayLag && age_ < kOldest ? age_ + 1 : 0;
    if (age_ == 0) gather(scene, strength);
}

void BloomPass::overlay(const SceneTarget& scene) const {
    if (strength_ == 0) return;
    const glm::ivec2 cells = (glow_.size() + 3) / 4;
    const gl::Program& program = gl::engineProgram("post/bloom_overlay.vert", "post/bloom_overlay.frag");
    gl::draw({scene.target, program, {.blend = gl::Blend::Screen}, {GL_TRIANGLES, 6 * cells.x * cells.y}}, uniforms(),
             CellUniforms{cells});
}

}  // namespace render
