// Glass: a surface that reflects and refracts, with a medium inside. What it shows of the scene is part of its layer.
#include "render/lighting/reflection_probe.hpp"
#include "render/works/medium_work.hpp"

namespace render {
namespace {

constexpr Pass kGlass{"common/box.vert", "works/media/glass.frag"};

/// Of shaders/engine/works/media/beyond_glass.glsl.
struct BeyondUniforms {
    glm::mat4 uBehindFromWorld;
    glm::vec2 uBehindExtent;
    gl::Sampler uProbe;
    glm::vec3 uProbeCentre;
    float uWalls;
    GL_UNIFORMS(uBehindFromWorld, uBehindExtent, uProbe, uProbeCentre, uWalls)
};

class Glass : public MediumWork {
public:
    using MediumWork::MediumWork;

    void forgetSurroundings() override {
        MediumWork::forgetSurroundings();
        probe_.reset();
    }

private:
    void march(const View& rays, const SceneTarget& scene, const FrameContext& context) override {
        const scene::Box& box = exhibit().box;
        if (!probe_) probe_ = drawReflectionProbe(gallery(), exhibit(), context.meshes, context.lights.atlas);
        const gl::Texture& probe = *probe_;

        // A refracted ray may go anywhere, so a still's backdrop is the whole picture, and tiles share their
        // overview's. A moving picture's reaches one width of the work beyond it.
        const bool isTile = scene.view.samples != scene.view.respaced(scene.view.spacing).samples;
        gl::Target& backdrop = isTile || context.tilesFollow ? overview_ : context.scratch.backdrop;
        if (context.meshes.empty()) {
            backdrop.reserve(glm::ivec2(1), false);
        } else if (!isTile) {
            View around = rays.respaced(rays.spacing);
            const int reach = std::max(rays.size().x, rays.size().y);
            if (!context.frame.isStill()) around.samples = around.samples.intersection(rays.samples.grown(reach));
            drawBackdrop(around, scene, backdrop);
            behindFromWorld_ = around.clipFromWorld();
        }

        maskRays(box, rays, scene, context.scratch);
        drawProxyBox(kGlass, box, rays, context, mediumBefore(backdrop), ambient(), lights(context), ownLight(),
                     BeyondUniforms{behindFromWorld_, glm::vec2(backdrop.size()) * backdrop[0].texelSize(), probe,
                                    box.centre, context.meshes.empty() ? 0.F : 1.F});
    }

    std::optional<gl::Texture> probe_;
    gl::Target overview_ = LayerScratch::newBackdrop();
    glm::mat4 behindFromWorld_{1};
};

const auto kRegistered = KindRegistration::of<Glass>("glass");

}  // namespace
}  // namespace render
