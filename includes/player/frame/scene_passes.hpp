// The camera's view of the scene, as a flat list of passes, with the caches that they keep from frame to frame.
#pragma once

#include "player/frame/scene_contents.hpp"
#include "player/hall/occlusion_culler.hpp"
#include "player/lighting/beat_waves.hpp"
#include "player/lighting/emissive_lights.hpp"
#include "player/lighting/reflection/floor_reflection.hpp"
#include "player/lighting/reflection/mirrors.hpp"
#include "player/lighting/reflection/probes.hpp"
#include "player/post/still_pass.hpp"
#include "player/works/warm_up.hpp"

namespace player {

/// It is made anew when the show is replaced, so no cache is forgotten by hand.
class ScenePasses {
public:
    ScenePasses(const show::Show& show, Works& works, LayerScratch& scratch, Profiler& profiler)
        : show_(show), works_(works), scratch_(scratch), profiler_(profiler) {}

    /// A still is drawn through `still`. A moving picture's frame waits for nothing on the GPU.
    const gl::Target& draw(const Frame& frame, StillPass& still, const core::Progress& progress);
    /// Brings one flat work up to the frame, and draws nothing else. True if its picture has not changed.
    bool updateAlone(Work& work, const Frame& frame, const core::Progress& progress);
    /// The rooms round the camera, for a path tracer.
    SceneContents contentsOf(const Frame& frame, const core::Progress& progress);
    void prepare(Work& work, double time, bool dive) { warmUp(work, time, dive, shadows_, scratch_); }
    void forgetHistory();

    /// A work alone has bloom only if it glows.
    float bloom() const { return show_.soloWork() && history_->glows.emissiveLights().empty() ? 0 : show_.bloom; }
    /// True when the last frame was the one before it over again, and cost nothing.
    bool converged() const { return history_->scheduler.converged() && !history_->glows.isUnsettled(); }
    const Scheduler& scheduler() const { return history_->scheduler; }
    Signage& signage() { return layers_.signage(); }

private:
    struct State;
    struct Step;

    /// All that a moving picture carries from frame to frame and may show late. A still has a new one.
    struct History {
        Scheduler scheduler;
        HallLayer hall;
        OcclusionCuller occlusion{};
        EmissiveLights glows{};
        BeatWaves waves{};
        Probes probes{};
        FloorReflection floor;
        Mirrors mirrors;
        BloomPass bloom{};
    };

    std::unique_ptr<History> newHistory();
    void run(std::span<const Step> steps, State& state);

    void cull(State& state);
    void followClock(State& state);
    void drawShadowMaps(State& state);
    void captureEmission(State& state);
    void updateLayers(State& state);
    void updateReflections(State& state);
    void shareRays(State& state);
    void drawMirrorViews(State& state);
    void drawLayers(State& state);
    void drawBoxEdges(State& state);
    void queryOcclusion(State& state);
    void addBloom(State& state);

    const show::Show& show_;
    Works& works_;
    LayerScratch& scratch_;
    Profiler& profiler_;
    SceneLayers layers_{show_, works_, profiler_};
    ShadowMaps shadows_;
    std::unique_ptr<History> history_ = newHistory();
    gl::Target picture_{{{gl::Format::Bgra8}, {gl::Format::Depth}}};
};

}  // namespace player
