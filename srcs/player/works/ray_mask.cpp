#include "player/works/ray_mask.hpp"

#include "player/provider.hpp"
#include "player/works/proxy_box.hpp"

namespace player {
namespace {

gl::SetUniforms sceneDepthUniforms(const SceneTarget& scene, const View& rays) {
    const Affine uvFromRay =
        uvFromTexel(scene.target.depth()) * scene.view.pixelFromSample().inverse() * rays.pixelFromSample();
    return gl::setting({{"uSceneDepth", scene.target.depth()}, {"uSceneFromRay", uvFromRay.packed()}});
}

}  // namespace

void maskRays(const core::Box& box, const View& rays, const SceneTarget& scene, const LayerScratch& scratch,
              const gl::SetUniforms& cones) {
    std::vector<std::string> defined;
    if (cones) defined.emplace_back("CONE_DEPTH");
    if (!scene.blank) defined.emplace_back("OCCLUDERS");

    gl::draw({scratch.rays, engineProgram("common/screen.vert", "frame/ray_mask.frag", defined), {gl::Depth::Write}},
             RayUniforms{box, rays}, sceneDepthUniforms(scene, rays), cones ? cones : gl::setting({}));
}

void drawBackdrop(const View& rays, const SceneTarget& scene, gl::Target& backdrop) {
    backdrop.reserve(rays.size(), false);
    gl::draw({backdrop, engineProgram("common/screen.vert", "frame/backdrop.frag")}, scene,
             gl::Uniforms{{"uScene", scene.target[0]}}, sceneDepthUniforms(scene, rays));
}

}  // namespace player
