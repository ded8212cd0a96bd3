#include "player/works/ray_mask.hpp"

#include "player/provider.hpp"
#include "player/works/proxy_box.hpp"

namespace player {
namespace {

struct SceneDepthUniforms {
    gl::Sampler uSceneDepth;
    glm::vec4 uSceneFromRay;
    GL_UNIFORMS(uSceneDepth, uSceneFromRay)

    static SceneDepthUniforms of(const SceneTarget& scene, const View& rays) {
        const gl::Texture& depth = scene.target.depth();
        return {depth, (uvFromTexel(depth) * scene.view.pixelFromSample().inverse() * rays.pixelFromSample()).packed()};
    }
};

}  // namespace

void maskRays(const core::Box& box, const View& rays, const SceneTarget& scene, const LayerScratch& scratch,
              const ConeDepthUniforms* cones) {
    std::vector<std::string> defined;
    if (cones != nullptr) defined.emplace_back("CONE_DEPTH");
    if (!scene.blank) defined.emplace_back("OCCLUDERS");
    const auto coneDepth = [&](const gl::Program& program) {
        if (cones != nullptr) program.set(*cones);
    };
    gl::draw({scratch.rays, engineProgram("common/screen.vert", "frame/ray_mask.frag", defined), {gl::Depth::Write}},
             RayUniforms{box, rays}, SceneDepthUniforms::of(scene, rays), coneDepth);
}

void drawBackdrop(const View& rays, const SceneTarget& scene, gl::Target& backdrop) {
    backdrop.reserve(rays.size(), false);
    gl::draw({backdrop, engineProgram("common/screen.vert", "frame/backdrop.frag")}, scene,
             gl::Uniforms{{"uScene", scene.target[0]}}, SceneDepthUniforms::of(scene, rays));
}

}  // namespace player
