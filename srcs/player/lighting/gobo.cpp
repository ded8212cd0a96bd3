#include "player/lighting/gobo.hpp"

#include "player/frame/layer_scratch.hpp"
#include "player/lighting/reflection/reflection_probe.hpp"

namespace player {

/// The strength grows with the area of the work's box, as a larger lamp's light does.
Gobo::Gobo(const core::Box& box, glm::vec4 flame)
    : flame_(box.toWorld(glm::vec3(flame)), flame.w * box.size() * box.size() / 4),
      cube_({.size = glm::ivec2(256), .format = gl::Format::Rgba16F, .sampling = {gl::Filter::Linear}, .cube = true}) {}

void Gobo::drawNextFace(MarchedWork& work, const gl::Target& blank, const FrameContext& dark) {
    const int face = faces_++ % 6;
    View rays = viewOfCubeFace(flame_, cube_.size().x, face);
    rays.camera.near = work.exhibit().box.size() / 100;
    work.marchAlone({.target = blank, .view = rays, .blank = true}, dark);
    dark.scratch.rays.bind();
    cube_.fillFaceFromTarget(face);
}

}  // namespace player
