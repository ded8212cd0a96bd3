#include "render/lighting/penumbra.hpp"

#include "render/lighting/receiver.hpp"
#include "scene/hall/lamp.hpp"

namespace render {
namespace {

struct PenumbraUniforms {
    gl::Sampler uMap;
    int uIsOwnMap;
    glm::mat4 uWorldFromView;
    float uLampRadius, uSearchRadius;
    GL_UNIFORMS(uMap, uIsOwnMap, uWorldFromView, uLampRadius, uSearchRadius)
};

}  // namespace

void drawPenumbras(const HardShadows& shadows, const gl::Target& into, const gl::Rect& viewport) {
    constexpr float kWidest = 0.024F;  // of the map's side
    const scene::SpotFrustum& frustum = shadows.frustum;
    gl::draw({.target = into,
              .program = gl::engineProgram("common/paste.vert", "lighting/penumbra.frag"),
              .shape = gl::kQuad,
              .viewport = viewport},
             View{frustum.camera, viewport.size()}.uniforms(),
             ReceiverUniforms::of(shadows.work.gallery(), shadows.work.exhibit()),
             PenumbraUniforms{shadows.map, shadows.own ? 1 : 0, frustum.camera.worldFromView(),
                              scene::kLampSize * frustum.distance, kWidest * static_cast<float>(viewport.size().x)});
}

}  // namespace render
