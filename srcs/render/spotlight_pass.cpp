#include "render/spotlight_pass.hpp"

#include "gl/state.hpp"

namespace render {

void SpotlightPass::draw(const Shot& shot, const Work& work, const scene::SpotFrustum& frustum, const Shadows& shadows,
                         const gl::Shapes& shapes) const {
    if (shot.view > View::Specular && shot.view != View::Shadow) return;

    // The beam is a box in its own clip space, which mirrors it: these are its far faces, seen from anywhere.
    shot.buffer.drawn.bind();
    gl::apply({.depth = gl::Depth::Behind,
               .cull = gl::Cull::Back,
               .blend = shot.view == View::Shadow ? gl::Blend::Multiply : gl::Blend::AddLight,
               .clampDepth = true});
    shot.describeTo(program_.use());
    shadows.describeTo(program_);
    program_.set("uClipFromObject", shot.clipFromWorld * glm::inverse(frustum.clipFromWorld()))
        .set("uHalfSize", glm::vec3(1))
        .set("uDepth", shot.buffer.depthSoFar[0])
        .set("uColours", shot.buffer.surfaces[SceneBuffer::kColours])
        .set("uNormals", shot.buffer.surfaces[SceneBuffer::kNormals])
        .set("uWorldFromView", shot.worldFromView)
        .set("uLight", work.state().tuning.light)
        .set("uRange", glm::vec2(frustum.distance, frustum.reach))
        .set("uOwner", work.mark())
        .set("uChange", static_cast<int>(shadows.change()));
    shapes.box();
}

}  // namespace render
