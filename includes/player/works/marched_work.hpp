// What the kinds that are raymarched share. Each is marched in its proxy box into a layer of its own, at its own
// rate, and that layer is then composited into the scene.
#pragma once

#include "player/lighting/light_list.hpp"
#include "player/temporal/temporal_upscaler.hpp"
#include "player/works/host_inputs.hpp"
#include "player/works/proxy_box.hpp"
#include "player/works/solid/solid_fit.hpp"

namespace player {

/// Two files of shaders/engine. The author's code goes before the fragment shader, which calls its hooks.
struct Pass {
    const char* vertex;
    const char* fragment;
    bool perturbed = false;  ///< It calls the dive's hooks, with offsets from an anchor.

    Pass perturbedIf(bool wanted) const { return {vertex, fragment, wanted}; }
};

/// The uniforms of shaders/engine/works/anchor.glsl, for a pass that is perturbed round a point of the work's own
/// space.
struct AnchorUniforms {
    glm::vec3 uAnchor, uAnchorRest, uBoxLow, uBoxHigh;
    GL_UNIFORMS(uAnchor, uAnchorRest, uBoxLow, uBoxHigh)

    static AnchorUniforms of(const core::Box& box, glm::dvec3 anchor) {
        core::Box there;
        there.moveTo(anchor);
        const glm::dvec3 half = box.halfSize;
        return {there.centre, there.centreRest, -half - anchor, half - anchor};
    }
};

/// One wave of the path tracer's rays.
struct RayWave {
    bool shadows;  ///< They ask only how much light gets through.
    /// Runs a program for each of them that enters the box.
    std::function<void(const core::Box&, const gl::Program&, const gl::SetUniforms&)> run;
};

class MarchedWork : public Work {
public:
    using Work::Work;

    /// Compiled when first asked for.
    const gl::Program& program(const Pass& pass);
    bool isAnimatedIn(const Pass& pass);
    /// The work's state, without the time unless that pass reads the clock.
    State stateSeenBy(const Pass& pass) { return {state().tuning, isAnimatedIn(pass) ? state().time : 0}; }
    /// An argument of gl::draw that sets the clock, the sound, the parameters and the box, as they will be
    /// so many seconds later.
    gl::SetUniforms uniforms(double later = 0) const;
    /// An argument of gl::draw that anchors a perturbed pass at a point of the world, and leaves any other as it
    /// is.
    gl::SetUniforms anchor(const Pass& pass, glm::dvec3 point) const;
    /// Its spotlight's place, in its own space.
    glm::vec3 ownLight() const { return exhibit().box.toObject(state().tuning.light); }

    /// Runs all the work's hooks with their loops counted.
    LoopCounter newLoopCounter();
    /// Whether this is an adapted solid in which probing has met no surface.
    bool lacksSurface() const { return fit_ && fit_->foundNothing(); }

    RayBudget::Claim claim(const View& view, const FrameContext& context) const {
        const bool gathers = context.scheduler.standing() && !animated();
        return {index(),
                screenRect(view, context),
                rayCost(),
                gathers,
                gathers && context.scheduler.hasStoodLong(),
                exhibit().source.denseRays};
    }

    bool animated() const override;
    bool listens() const override;
    void beginFrame() override;
    void warmUp(const SceneTarget& scene, const FrameContext& context) override;
    /// Whether its shadow changes with the clock.
    bool shapeMoves();
    /// The stamp of all that the pass depends on: it drifts only if the pass reads the clock, or the tuning ramps.
    Stamp stampSeenBy(const Pass& pass) { return isAnimatedIn(pass) ? stamp() : tuningStamp(); }
    Stamp shadowStamp();
    /// Draws the work's shadow into its own spotlight's map, or over the meshes in another's.
    virtual void castShadow(const View& light, const gl::Target& map, bool own);
    /// Fills the scratch rays, one for each sample of the scene's view, and leaves the scene as it is.
    void marchAlone(const SceneTarget& scene, const FrameContext& context) { fillRays(scene.view, scene, context); }
    HistoryValidity update(const FrameContext& context) final;
    /// May do ahead of `draw` all that does not write to the scene. The opaque works are then composited in one go,
    /// which saves a CPU's threads many short waits for each other.
    void drawLayer(const SceneTarget& scene, const FrameContext& context);
    void draw(const SceneTarget& scene, const FrameContext& context) final;
    /// Intersects a wave of the path tracer's rays with the work.
    void trace(const RayWave& rays);
    void forgetHistory() override;

protected:
    /// Brings the kind's own caches up to date, and says how that changes its picture.
    virtual HistoryValidity refresh(const FrameContext& /*context*/) { return HistoryValidity::Valid; }
    /// Fills `context.scratch.rays`, which has the rays' size.
    virtual void march(const View& rays, const SceneTarget& scene, const FrameContext& context) = 0;
    virtual void composite(const LayerImage& layer, const SceneTarget& scene, const FrameContext& context);
    virtual ScreenRect screenRect(const View& view, const FrameContext& context) const;
    /// What one of its rays costs, against one of a solid's.
    virtual float rayCost() const { return 1; }
    /// The pass that draws the work's shadow, or none for a kind that casts no shadow.
    virtual std::optional<Pass> shadowPass() const { return std::nullopt; }
    /// The file of its pass for the path tracer's rays or shadow rays, or null if they go through it.
    virtual const char* photoPass(bool /*shadows*/) const { return nullptr; }

    /// Runs the pass for each ray that the mask has left, with the work's uniforms and `more`.
    template <typename... Uniforms>
    void marchInBox(const Pass& pass, const core::Box& box, const View& rays, const FrameContext& context,
                    const Uniforms&... more) {
        drawProxyBox(context.scratch.rays, program(pass), box, rays,
                     [&](const gl::Program& inUse) { gl::setAll(inUse, uniforms(), rays.modeUniforms(), more...); });
    }
    /// An argument of gl::draw that sets the ambient model, the spotlights, the emissive lights and the work's own
    /// light.
    gl::SetUniforms lighting(const FrameContext& context) const;
    ProbeUniforms probe(const FrameContext& context) const;

private:
    void fillRays(const View& rays, const SceneTarget& scene, const FrameContext& context);
    void drawWithoutHistory(const SceneTarget& scene, const FrameContext& context);
    bool readsClock(const gl::Program& program) const;
    void watchLoops();
    show::ShaderRequest countedHooks() const;
    HistoryValidity relighting(const FrameContext& context);

    std::map<std::pair<std::string, bool>, gl::Program> programs_;  // by fragment shader, and whether it is perturbed
    std::optional<LoopCounter> watcher_;                            // if its loops may turn endless
    std::optional<State> watched_;

    mutable HostInputs inputs_{*this};
    std::optional<SolidFit> fit_;                   // of an adapted solid
    std::map<size_t, TemporalUpscaler> upscalers_;  // by view
    std::optional<LayerImage> layer_;               // between `drawLayer` and `draw`
    std::map<show::WorkId, Light::State> lightStates_;
    uint64_t surroundingsVersion_ = 0;  // of its probe and the emissive lights on it
};

}  // namespace player
