#include "render/raster/panel_pass.hpp"

namespace render {
namespace {

struct ImageUniforms {
    gl::Sampler uImage;
    int uTaps;
    glm::vec2 uJitter;
    float uFootprint;
    GL_UNIFORMS(uImage, uTaps, uJitter, uFootprint)
};

struct NormalUniforms {
    glm::vec3 uNormal;
    GL_UNIFORMS(uNormal)
};

template <typename... Uniforms>
void drawQuad(const char* fragment, const gl::State& state, const Panel& panel, const SceneTarget& scene,
              const Uniforms&... more) {
    gl::draw({scene.target, gl::engineProgram("common/quad.vert", fragment), state, gl::kQuad}, scene,
             QuadUniforms{scene.view.clipFromWorld() * panel.quad.worldFromQuad},
             ImageUniforms{*panel.image, panel.taps, panel.footprint < 1 ? glm::vec2(0) : scene.view.jitter,
                           panel.footprint},
             more...);
}

}  // namespace

void drawPanel(const Panel& panel, const SceneTarget& scene, std::optional<gl::Rect> scissor) {
    const gl::State state{
        .depth = gl::Depth::TestAndWrite, .cull = gl::Cull::Back, .blend = gl::Blend::OverErasing, .scissor = scissor};
    drawQuad("raster/panel.frag", state, panel, scene, scene.view.modeUniforms(), NormalUniforms{panel.quad.normal()},
             QuadEdgeUniforms{scene.smoothEdges ? 1 : 0});
}

void drawInscription(const Panel& panel, const SceneTarget& scene, std::optional<gl::Rect> scissor) {
    if (scene.view.mode > ViewMode::Boxes) return;
    const gl::State state{
        .depth = gl::Depth::Test, .cull = gl::Cull::Back, .blend = gl::Blend::Over, .scissor = scissor};
    drawQuad("raster/inscription.frag", state, panel, scene);
}

}  // namespace render
