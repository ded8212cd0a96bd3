#include "player/lighting/penumbra.hpp"

#include "player/hall/lamp.hpp"
#include "player/lighting/receiver.hpp"
#include "player/provider.hpp"

namespace player {

void drawPenumbras(const HardShadows& shadows, const gl::Target& into, const gl::Rect& viewport) {
    constexpr float kWidest = 0.024F;  // of the map's side
    const core::SpotFrustum& frustum = shadows.frustum;
    const View view{frustum.camera, viewport.size()};
    gl::draw({.target = into,
              .program = engineProgram("common/paste.vert", "lighting/penumbra.frag"),
              .shape = gl::kQuad,
              .viewport = viewport},
             view.uniforms(), view.rayUniforms(), ReceiverUniforms::of(shadows.work.show(), shadows.work.exhibit()),
             gl::Uniforms{{"uMap", shadows.map},
                          {"uIsOwnMap", shadows.own},
                          {"uWorldFromView", frustum.camera.worldFromView()},
                          {"uLampRadius", kLampSize * frustum.distance},
                          {"uSearchRadius", kWidest * static_cast<float>(viewport.size().x)}});
}

}  // namespace player
