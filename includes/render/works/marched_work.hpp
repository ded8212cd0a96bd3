// What the kinds that are raymarched share. Each is marched in its proxy box into a layer of its own, at its own
// rate, and that layer is then composited into the scene.
#pragma once

#include "render/layer/proxy_box.hpp"
#include "render/layer/temporal_upscaler.hpp"
#include "render/lighting/light_list.hpp"
#include "render/reflection/reflection_probe.hpp"
#include "render/works/host_inputs.hpp"
#include "render/works/loop_counter.hpp"
#include "render/works/solid_fit.hpp"
#include "render/works/work.hpp"

namespace render {

/// Two files of shaders/engine. The author's code goes before the fragment shader, which calls its hooks.
struct Pass {
    const char* vertex;
    const char* fragment;
    bool perturbed = false;  ///< It calls the dive's hooks, with offsets from an anchor.

    Pass perturbedIf(bool wanted) const { return {vertex, fragment, wanted}; }
};

struct OwnLightUniforms {
    glm::vec3 uLight;  ///< in the work's own space
    GL_UNIFORMS(uLight)
};

class MarchedWork : public Work {
public:
    using Work::Work;

    /// Compiled when first asked for.
    const gl::Program& program(const Pass& pass);
    bool isAnimatedIn(const Pass& pass);
    /// Its state, without the time unless that pass reads the clock.
    State stateSeenBy(const Pass& pass) { return {state().tuning, isAnimatedIn(pass) ? state().time : 0}; }
    /// An argument of gl::draw that sets the clock, the sound, the parameters and the box, as they will be
    /// so many seconds later.
    std::function<void(const gl::Program&)> uniforms(double later = 0) const;
    /// An argument of gl::draw that anchors a perturbed pass at a point of the world, and leaves any other as it is.
    std::function<void(const gl::Program&)> anchor(const Pass& pass, glm::dvec3 point) const;
    OwnLightUniforms ownLight() const { return {exhibit().box.toObject(state().tuning.light)}; }

    bool animated() const override;
    bool listens() const override;
    std::vector<std::string> tryOut() override;
    void beginFrame() override;
    void warmUp(const SceneTarget& scene, const FrameContext& context) override;
    bool shapeMoves() override;
    void castShadow(const View& light, const gl::Target& map, bool own) override;
    bool isMarched() const final { return true; }
    void marchAlone(const SceneTarget& scene, const FrameContext& context) final {
        fillRays(scene.view, scene, context);
    }
    Change update(const FrameContext& context) final;
    void drawLayer(const SceneTarget& scene, const FrameContext& context) final;
    void draw(const SceneTarget& scene, const FrameContext& context) final;
    void trace(const RayWave& rays) final;
    void forgetHistory() override { upscalers_.clear(); }

protected:
    /// Brings the kind's own caches up to date, and says how that changes its picture.
    virtual Change refresh(const FrameContext& /*context*/) { return Change::None; }
    /// Fills `context.scratch.rays`, which has the rays' size.
    virtual void march(const View& rays, const SceneTarget& scene, const FrameContext& context) = 0;
    virtual void composite(const LayerImage& layer, const SceneTarget& scene, const FrameContext& context);
    virtual scene::ScreenRect screenRect(const View& view, const FrameContext& context) const;
    /// None for a kind that casts no shadow.
    virtual std::optional<Pass> shadowPass() const { return std::nullopt; }
    /// The file of its pass for the path tracer's rays or shadow rays, or null if they go through it.
    virtual const char* photoPass(bool /*shadows*/) const { return nullptr; }

    /// Runs the pass for each ray that the mask has left, with the work's uniforms and `more`.
    template <typename... Uniforms>
    void drawProxyBox(const Pass& pass, const scene::Box& box, const View& rays, const FrameContext& context,
                      const Uniforms&... more) {
        gl::draw({.target = context.scratch.rays,
                  .program = program(pass),
                  .state = proxyBoxState(box, rays),
                  .shape = gl::kBox,
                  .costly = true},
                 uniforms(), RayUniforms{box, rays}, rays.modeUniforms(), more...);
    }
    /// An argument of gl::draw that sets the ambient model, the spotlights, the glows and its own light.
    std::function<void(const gl::Program&)> lighting(const FrameContext& context) const;
    ProbeUniforms probe(const FrameContext& context) const;

private:
    void fillRays(const View& rays, const SceneTarget& scene, const FrameContext& context);
    void drawWithoutHistory(const SceneTarget& scene, const FrameContext& context);
    bool readsClock(const gl::Program& program) const;
    void watchLoops();
    glsl::ShaderText countedHooks() const;
    Change relighting(const FrameContext& context);

    std::map<std::pair<std::string, bool>, gl::Program> programs_;  // by fragment shader, and whether it is perturbed
    std::optional<LoopCounter> watcher_;                            // if its loops may turn endless
    std::optional<State> watched_;
    mutable HostInputs inputs_{*this};
    std::optional<SolidFit> fit_;                   // of an adapted solid
    std::map<size_t, TemporalUpscaler> upscalers_;  // by view
    std::optional<LayerImage> layer_;               // between `drawLayer` and `draw`
    std::map<scene::WorkId, Light::Stamp> lightStamps_;
    uint64_t surroundingsVersion_ = 0;  // of its probe and the glows on it
};

}  // namespace render
