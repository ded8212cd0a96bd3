// A window: another world, seen through an opening on a wall, or all round a visitor who has walked through it.
#include "player/works/abilities.hpp"
#include "player/works/ray_mask.hpp"
#include "player/works/world_distances.hpp"

namespace player {
namespace {

constexpr Pass kWorldLattice{"common/screen.vert", "works/window/distance_grid.frag"};
constexpr Pass kThroughOpening{"common/box.vert", "works/window/window.frag"};
constexpr Pass kFarSide{"common/screen.vert", "works/window/far_side.frag"};

class Window : public MarchedWork, public FieldWork {
public:
    using MarchedWork::MarchedWork;

    void warmUp(const SceneTarget& scene, const FrameContext& context) override {
        MarchedWork::warmUp(scene, context);
        if (!exhibit().walkable()) return;
        marchFarSide(scene.view, context);
        WorldDistances().measure(*this, kWorldLattice, scene.view.camera.eye, true);
    }

    void requestSdfSamples(const Frame& frame, bool wait) override {
        if (exhibit().walkable() && !wait) distances_.measure(*this, kWorldLattice, frame.camera.eye, false);
    }

    std::optional<SdfSample> sample(glm::dvec3 point) override { return distances_.at(exhibit().box, point); }

    DrawOrder order(const Frame& frame) const override {
        return isEnteredBy(frame.camera) ? DrawOrder::OverAll : DrawOrder::Opaque;
    }

private:
    bool isEnteredBy(const core::Camera& camera) const { return camera.world == index(); }

    ScreenRect screenRect(const View& view, const FrameContext& context) const override {
        if (isEnteredBy(view.camera)) return {};
        core::Box opening = exhibit().box;
        opening.halfSize.z = 0;
        return MarchedWork::screenRect(view, context).within(view.screenRectOf(opening));
    }

    void march(const View& rays, const SceneTarget& scene, const FrameContext& context) override {
        if (isEnteredBy(rays.camera)) {
            marchFarSide(rays, context);
            return;
        }
        // Two rays wider than the opening, so that every pixel at its edge has a ray near it.
        core::Box box = exhibit().box;
        const float farthest =
            glm::distance(rays.camera.roundedEye(), box.centre) / box.scale + glm::length(box.halfSize);
        box.halfSize += glm::vec3(2, 2, 0) * farthest * rays.uniforms().uRayAngle;
        maskRays(box, rays, scene, context.scratch);
        marchInBox(kThroughOpening, box, rays, context);
    }

    void marchFarSide(const View& rays, const FrameContext& context) {
        const gl::Target& into = context.scratch.rays;
        into.clear({}, into.rect());
        gl::draw({.target = into, .program = program(kFarSide)}, uniforms(), RayUniforms{exhibit().box, rays},
                 rays.modeUniforms());
    }

    void composite(const LayerImage& layer, const SceneTarget& scene, const FrameContext& /*context*/) override {
        if (isEnteredBy(scene.view.camera)) {
            compositeOverAll(layer, scene);
        } else {
            compositeOpening(layer, exhibit().box, scene);
        }
    }

    /// A window's wall stops the shadow rays.
    const char* photoPass(bool shadows) const override { return shadows ? nullptr : "works/photo/window.frag"; }

    WorldDistances distances_;
};

const auto kWindowKind = KindRegistration::of<Window>("window");

}  // namespace
}  // namespace player
