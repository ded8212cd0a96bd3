#include "player/hall/panel_pass.hpp"

#include "player/provider.hpp"

namespace player {
namespace {

template <typename... Uniforms>
void drawQuad(const char* fragment, const gl::State& state, const Panel& panel, const SceneTarget& scene,
              const Uniforms&... more) {
    gl::draw({scene.target, engineProgram("common/quad.vert", fragment), state, gl::kQuad}, scene,
             gl::Uniforms{{"uClipFromQuad", scene.view.clipFromWorld() * panel.quad.worldFromQuad}},
             gl::Uniforms{{"uImage", *panel.image},
                          {"uTaps", panel.taps},
                          {"uJitter", panel.footprint < 1 ? glm::vec2(0) : scene.view.jitter},
                          {"uFootprint", panel.footprint}},
             more...);
}

}  // namespace

void drawPanel(const Panel& panel, const SceneTarget& scene, std::optional<gl::Rect> scissor) {
    const gl::State state{
        .depth = gl::Depth::TestAndWrite, .cull = gl::Cull::Back, .blend = gl::Blend::OverErasing, .scissor = scissor};
    drawQuad("hall/panel.frag", state, panel, scene, scene.view.modeUniforms(),
             gl::Uniforms{{"uNormal", panel.quad.normal()}}, gl::Uniforms{{"uSmoothEdge", scene.smoothEdges}});
}

void drawInscription(const Panel& panel, const SceneTarget& scene, std::optional<gl::Rect> scissor) {
    if (scene.view.mode > ViewMode::Boxes) return;
    const gl::State state{
        .depth = gl::Depth::Test, .cull = gl::Cull::Back, .blend = gl::Blend::Over, .scissor = scissor};
    drawQuad("hall/inscription.frag", state, panel, scene);
}

}  // namespace player
