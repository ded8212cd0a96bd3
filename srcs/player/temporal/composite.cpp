#include "player/temporal/composite.hpp"

#include "player/provider.hpp"
#include "player/works/proxy_box.hpp"

namespace player {
namespace {

constexpr float kTypicalWall = 0.05F;  // in linear light

/// The uniforms of shaders/engine/temporal/layer.glsl.
gl::SetUniforms layerUniforms(const LayerImage& layer, const View& view) {
    return gl::setting({{"uLayer", layer.light},
                        {"uLayerDepth", layer.inverseDepth},
                        {"uLayerFromPixel", (layer.lightFromPixel * view.pixelFromSample()).packed()},
                        {"uLayerDepthFromPixel", (layer.depthFromPixel * view.pixelFromSample()).packed()}});
}

}  // namespace

void compositeSurface(const LayerImage& layer, const core::Box& box, const SceneTarget& scene) {
    constexpr float kHardEdge = 1e3F;
    const gl::State state{.depth = scene.blank ? gl::Depth::Write : gl::Depth::TestAndWrite,
                          .cull = gl::Cull::Front,
                          .blend = scene.blank ? gl::Blend::Replace : gl::Blend::Over,
                          .scissor = scene.view.scissorFor(layer.rect)};
    gl::draw(
        {scene.target, engineProgram("common/box.vert", "temporal/composite_surface.frag"), state, {}, &proxyMesh()},
        scene, proxyPlacement(box, scene.view), layerUniforms(layer, scene.view),
        gl::Uniforms{{"uOutlineSharpness", scene.hallFollows ? kHardEdge : layer.outlineWidth},
                     {"uBehind", scene.blank ? 0.F : kTypicalWall}});
}

void compositeOverAll(const LayerImage& layer, const SceneTarget& scene) {
    const gl::Program& program = engineProgram("common/screen.vert", "temporal/composite_surface.frag");
    gl::draw({scene.target, program, {.depth = gl::Depth::Write, .blend = gl::Blend::Over}}, scene,
             layerUniforms(layer, scene.view),
             gl::Uniforms{{"uOutlineSharpness", layer.outlineWidth}, {"uBehind", kTypicalWall}});
}

void compositeOpening(const LayerImage& layer, const core::Box& box, const SceneTarget& scene) {
    // An eye exactly in the opening's plane would see it edge on, so the quad is kept just behind the eye.
    const float eye = box.toObject(scene.view.camera.roundedEye()).z;
    const float behind = eye < 0 ? 0 : std::min(eye - 1e-4F * box.halfSize.y, 0.F);
    const show::Quad opening(glm::translate(box.worldFromObject(), {0, 0, behind}), box.halfSize);
    // Where the near plane could cut the opening, nothing else can be in the way.
    core::Box plane = box;
    plane.halfSize.z = 0;
    const bool close = plane.distanceTo(scene.view.camera.eye) < scene.view.camera.nearReach(scene.view.aspect());
    const glm::mat4 clipFromQuad = scene.view.clipFromWorld() * opening.worldFromQuad;
    const gl::State state{.depth = close ? gl::Depth::Write : gl::Depth::TestAndWrite,
                          .cull = gl::Cull::Back,
                          .blend = scene.smoothEdges ? gl::Blend::Over : gl::Blend::Replace,
                          .scissor = scene.view.scissorFor(layer.rect)};
    gl::draw({scene.target, engineProgram("common/quad.vert", "temporal/composite_opening.frag"), state, gl::kQuad},
             scene,
             gl::Uniforms{{"uClipFromQuad", close ? withNearPlaneAt(1e-6F * box.size(), clipFromQuad) : clipFromQuad}},
             layerUniforms(layer, scene.view), gl::Uniforms{{"uSmoothEdge", scene.smoothEdges}});
}

void compositeMedium(const LayerImage& layer, const core::Box& box, const SceneTarget& scene, LayerScratch& scratch) {
    const gl::Rect rect = scene.view.scissorFor(layer.rect);
    const gl::Format format = scene.target.format();
    if (!scratch.copies.contains(format)) scratch.copies.emplace(format, gl::Target({{format}}));
    gl::Target& behind = scratch.copies.at(format);
    behind.reserve(rect.size(), false);
    scene.target.copyColourTo(behind, rect, -rect.low);

    gl::State state = proxyState(box, scene.view);
    if (state.cull == gl::Cull::Front) state.depth = gl::Depth::Ignore;
    state.scissor = rect;
    const Affine behindFromPixel = uvFromTexel(behind[0]) * Affine{glm::vec2(1), -rect.low};
    gl::draw(
        {scene.target, engineProgram("common/box.vert", "temporal/composite_medium.frag"), state, {}, &proxyMesh()},
        scene, proxyPlacement(box, scene.view), layerUniforms(layer, scene.view),
        gl::Uniforms{{"uBehind", behind[0]}, {"uBehindFromPixel", behindFromPixel.packed()}});
}

}  // namespace player
