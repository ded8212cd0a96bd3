// A solid: cone marching finds the empty space for each block of rays, and then each ray is sphere traced from there.
#include "render/collision/solid_distances.hpp"

namespace render {
namespace {

constexpr Pass kCones{"common/screen.vert", "works/solid/cones.frag"};
constexpr Pass kSurface{"common/box.vert", "works/solid/solid.frag"};
constexpr Pass kShadow{"common/screen.vert", "works/solid/shadow.frag"};
constexpr int kBlock = 4;  // rays along each side of a cone

struct ConeUniforms {
    float uBlock;
    GL_UNIFORMS(uBlock)
};

struct DiveUniforms {
    float uClearance;
    GL_UNIFORMS(uClearance)
};

class Solid : public MarchedWork {
public:
    using MarchedWork::MarchedWork;

    void warmUp(const SceneTarget& scene, const FrameContext& context) override {
        MarchedWork::warmUp(scene, context);
        SolidDistances().measure(*this, scene.view.camera.eye, true);
    }

    void survey(const Frame& frame) override {
        constexpr float kTorchShare = 0.06F;  // as in shaders/engine/works/solid/shade.glsl
        const scene::Box& box = exhibit().box;
        const glm::vec3 eye = frame.camera.eye;
        const float close = std::max(frame.camera.nearReach(frame.aspect()), kTorchShare * box.halfSize.y * box.scale);
        const bool diving = box.isWithin(close, eye);
        if (diving || !frame.isStill()) distances_.measure(*this, eye, frame.isStill());
        const float metres = diving ? distances_.at(box, eye).value_or(0) : 0;
        surveyed_ = metres < scene::leastClearance(eye, box) / 2 ? 0 : metres;
    }

    std::optional<scene::SdfSample> sample(glm::vec3 point) override {
        const std::optional<float> metres = distances_.at(exhibit().box, point);
        return metres ? std::optional(scene::SdfSample{.clearance = *metres}) : std::nullopt;
    }

    Polish polish() const override { return Polish::Unknown; }

    /// It moves in by halves as the eye dives. From inside the solid it stays, and cuts the solid open.
    float nearPlane(const Frame& frame) const override {
        scene::Camera camera = frame.camera;
        while (surveyed_ > 0 && camera.nearReach(frame.aspect()) > surveyed_) camera.near /= 2;
        return camera.near;
    }

private:
    Change refresh(const FrameContext& /*context*/) override {
        const float before = std::exchange(clearance_, std::exchange(surveyed_, 0));
        return before == clearance_ ? Change::None : Change::Slight;
    }

    void march(const View& rays, const SceneTarget& scene, const FrameContext& context) override {
        const scene::Box& box = exhibit().box;
        gl::Target& headStart = context.scratch.headStart;
        headStart.reserve((rays.size() + kBlock - 1) / kBlock, false);
        gl::draw({.target = headStart, .program = program(kCones), .costly = true}, uniforms(), RayUniforms{box, rays},
                 ConeUniforms{kBlock});

        const HeadStartUniforms cones{headStart[0], headStart[0].texelSize() / float{kBlock}};
        maskRays(box, rays, scene, context.scratch, &cones);
        drawProxyBox(kSurface, box, rays, context, cones, lighting(context), probe(context),
                     DiveUniforms{clearance_ / box.scale});
    }

    std::optional<Pass> shadowPass() const override { return kShadow; }
    const char* photoPass(bool shadows) const override {
        return shadows ? "works/photo/solid_shadow.frag" : "works/photo/solid.frag";
    }

    SolidDistances distances_;
    // Metres from the eye to the surface during a dive, and otherwise 0: as this frame's survey found, and as drawn.
    float surveyed_ = 0;
    float clearance_ = 0;
};

const auto kRegistered = KindRegistration::of<Solid>("solid");

}  // namespace
}  // namespace render
