#include "render/layer/proxy_box.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace render {
namespace {

struct TransformUniforms {
    glm::mat4 uObjectFromView, uClipFromObject;
    GL_UNIFORMS(uObjectFromView, uClipFromObject)
};

struct SceneDepthUniforms {
    gl::Sampler uSceneDepth;
    glm::vec4 uSceneFromRay;
    GL_UNIFORMS(uSceneDepth, uSceneFromRay)

    static SceneDepthUniforms of(const SceneTarget& scene, const View& rays) {
        const gl::Texture& depth = scene.target.depth();
        return {depth, (uvFromTexel(depth) * scene.view.pixelFromSample().inverse() * rays.pixelFromSample()).packed()};
    }
};

struct SceneColourUniforms {
    gl::Sampler uScene;
    GL_UNIFORMS(uScene)
};

constexpr float kMeshMargin = 0.01F;  // of the box's size

bool isSeenFromInside(const scene::Box& box, const View& view) {
    return box.distanceTo(view.camera.eye) <= std::max(1.1F * view.camera.nearReach(view.aspect()), 1e-3F * box.size());
}

}  // namespace

BoxUniforms proxyMeshOf(const scene::Box& box, const View& view) {
    const float growth = isSeenFromInside(box, view) ? 1 + kMeshMargin : 1;
    return {glm::scale(view.clipFromObject(box), glm::vec3(growth)), box.halfSize};
}

AnchorUniforms AnchorUniforms::of(const scene::Box& box, glm::dvec3 anchor) {
    scene::Box there;
    there.moveTo(anchor);
    const glm::dvec3 half = box.halfSize;
    return {there.centre, there.centreRest, -half - anchor, half - anchor};
}

gl::State proxyBoxState(const scene::Box& box, const View& view) {
    const bool inside = isSeenFromInside(box, view);
    // The depth is clamped from outside too, or llvmpipe would compile the work again as a visitor stepped in.
    return {.depth = gl::Depth::Test, .cull = inside ? gl::Cull::Front : gl::Cull::Back, .clampDepth = true};
}

void RayUniforms::operator()(const gl::Program& program) const {
    program.set(rays.uniforms());
    program.set(ObjectUniforms::of(box));
    program.set(TransformUniforms{glm::inverse(box.preciseWorldFromObject()) * rays.camera.preciseWorldFromView(),
                                  proxyMeshOf(box, rays).uClipFromObject});
}

void maskRays(const scene::Box& box, const View& rays, const SceneTarget& scene, const LayerScratch& scratch,
              const HeadStartUniforms* cones) {
    std::vector<std::string> defined;
    if (cones != nullptr) defined.emplace_back("HEAD_START");
    if (!scene.blank) defined.emplace_back("OCCLUDERS");
    const auto headStart = [&](const gl::Program& program) {
        if (cones != nullptr) program.set(*cones);
    };
    gl::draw(
        {scratch.rays, gl::engineProgram("common/screen.vert", "layer/ray_mask.frag", defined), {gl::Depth::Write}},
        RayUniforms{box, rays}, SceneDepthUniforms::of(scene, rays), headStart);
}

void drawBackdrop(const View& rays, const SceneTarget& scene, gl::Target& backdrop) {
    backdrop.reserve(rays.size(), false);
    gl::draw({backdrop, gl::engineProgram("common/screen.vert", "layer/backdrop.frag")}, scene,
             SceneColourUniforms{scene.target[0]}, SceneDepthUniforms::of(scene, rays));
}

}  // namespace render
