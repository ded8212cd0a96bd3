// A solid: cone marching finds the empty space for each block of rays, and then each ray is sphere traced from there.
#include "player/works/abilities.hpp"
#include "player/works/ray_mask.hpp"
#include "player/works/solid/deep_zoom.hpp"
#include "player/works/solid/ray_steps.hpp"
#include "player/works/solid/slice.hpp"
#include "player/works/solid/solid_distances.hpp"
#include "player/works/world_distances.hpp"

namespace player {
namespace {

constexpr Pass kCones{"common/screen.vert", "works/solid/cones.frag"};
constexpr Pass kSurface{"common/box.vert", "works/solid/solid.frag"};
constexpr Pass kShadow{"common/screen.vert", "works/solid/shadow.frag"};
constexpr Pass kSolidLattice{"common/screen.vert", "works/solid/lattice.frag"};
constexpr int kBlock = 4;  // rays along each side of a cone

class Solid : public MarchedWork, public FieldWork {
public:
    using MarchedWork::MarchedWork;

    void warmUp(const SceneTarget& scene, const FrameContext& context) override {
        MarchedWork::warmUp(scene, context);
        SolidDistances().measure(*this, scene.view.camera.eye, true);
        if (exhibit().walkIn) lattice_.measure(*this, kSolidLattice, scene.view.camera.eye, true);
    }

    void warmUpDive(const SceneTarget& scene, const FrameContext& context) override {
        const core::Camera& camera = scene.view.camera;
        const float clearance = exhibit().box.size() / 1e4F;
        deepZoom_.follow(exhibit(), context.frame, clearance, false);
        marchAlone(scene, context);
        SolidDistances().request(*this, camera.eye, clearance, true);
        for (const bool perturbed : {false, true})
            traceSteps(*this, raySteps_, {camera.eye, camera.forward()}, perturbed, true);
    }

    void requestSdfSamples(const Frame& frame, bool wait) override {
        const glm::dvec3 eye = frame.camera.eye;
        const bool close = DeepZoom::isClose(exhibit().box, frame);
        if (close || !wait) distances_.measure(*this, eye, wait);
        if (exhibit().walkIn) lattice_.measure(*this, kSolidLattice, eye, wait);
        deepZoom_.follow(exhibit(), frame, close ? distances_.at(exhibit().box, eye).value_or(0) : 0, !wait);
    }

    std::optional<SdfSample> sample(glm::dvec3 point) override {
        const std::optional<float> metres = distances_.at(exhibit().box, point);
        if (!exhibit().walkIn) return metres ? std::optional(SdfSample{.clearance = *metres}) : std::nullopt;
        const SdfSample rough = lattice_.at(exhibit().box, point);
        return SdfSample{.clearance = metres.value_or(exhibit().box.size()),
                         .pending = rough.pending,
                         .push = rough.away * std::max(kBodyRadius - rough.clearance, 0.F)};
    }

    TracedRay traceRay(const TracedRay::Start& start, bool wait) override {
        return traceSteps(*this, raySteps_, start, deepZoom_.perturbsAt(start.origin), wait);
    }

    RoughnessClass roughnessClass() const override { return RoughnessClass::Unknown; }
    float nearPlane(const Frame& frame) const override { return deepZoom_.nearPlane(frame.camera, frame.aspect()); }
    /// A solid's slice is a pane of tinted glass.
    DrawOrder order(const Frame& frame) const override {
        return frame.tunings[index()].slice ? DrawOrder::SeeThrough : DrawOrder::Opaque;
    }

private:
    HistoryValidity refresh(const FrameContext& /*context*/) override { return deepZoom_.takeChange(); }

    void march(const View& view, const SceneTarget& scene, const FrameContext& context) override {
        const core::Box& box = exhibit().box;
        const glm::dvec3 eye = view.camera.eye;
        const Pass conePass = kCones.perturbedIf(deepZoom_.perturbsAt(eye));
        const Pass surfacePass = kSurface.perturbedIf(conePass.perturbed);
        View rays = view;  // They may start nearer than the scene's near plane.
        rays.camera.near = deepZoom_.nearPlane(view.camera, view.aspect());

        gl::Target& coneDepth = context.scratch.coneDepth;
        coneDepth.reserve((rays.size() + kBlock - 1) / kBlock, false);
        gl::draw({.target = coneDepth, .program = program(conePass)}, uniforms(), RayUniforms{box, rays},
                 anchor(conePass, eye), gl::Uniforms{{"uBlock", float{kBlock}}});

        // The mask works in plain floats, so a perturbed work's box gets a margin for their error.
        core::Box masked = box;
        if (conePass.perturbed) masked.halfSize *= 1.0001F;
        const gl::SetUniforms cones = gl::setting(
            {{"uConeDepth", coneDepth[0]}, {"uConeDepthFromRay", coneDepth[0].texelSize() / float{kBlock}}});
        maskRays(masked, view, scene, context.scratch, cones);
        marchInBox(surfacePass, box, view, context, rays.uniforms(), anchor(surfacePass, eye), cones, lighting(context),
                   probe(context), deepZoom_.uniformsFor(box, view.camera), gl::Uniforms{{"uCut", cutFor(eye)}});
    }

    /// The floor's reflection is drawn from below the floor, and must not show what is sunk there.
    glm::vec3 cutFor(glm::dvec3 eye) const {
        if (exhibit().walkIn && eye.y < 0) return {0, -eye.y / exhibit().box.scale, 0};
        return cutOf(state().tuning.slice, exhibit().box, eye);
    }

    void composite(const LayerImage& layer, const SceneTarget& scene, const FrameContext& context) override {
        MarchedWork::composite(layer, scene, context);
        if (const auto slice = state().tuning.slice) drawSlice(*this, *slice, scene);
    }

    float rayCost() const override { return deepZoom_.rayCost(); }
    std::optional<Pass> shadowPass() const override { return kShadow; }
    const char* photoPass(bool shadows) const override {
        return shadows ? "works/photo/solid_shadow.frag" : "works/photo/solid.frag";
    }

    SolidDistances distances_;
    WorldDistances lattice_;
    DistanceGrid raySteps_;
    DeepZoom deepZoom_;
};

const auto kSolidKind = KindRegistration::of<Solid>("solid");

}  // namespace
}  // namespace player
