#include "player/frame/scene_passes.hpp"

#include "player/works/abilities.hpp"

namespace player {

/// What the passes of one frame hand on to each other.
struct ScenePasses::State {
    Frame frame;
    VisibleSet visible;
    LightList lights;
    FrameContext context;
    std::vector<size_t> shown{};  ///< in the order of drawing
    HistoryValidity change = HistoryValidity::Valid;
    bool loading = false;                ///< a work in view is still being compiled
    const SceneTarget* scene = nullptr;  ///< that is being drawn

    State(ScenePasses& passes, Frame of, const core::Progress& progress,
          VisibleSet::Reach reach = VisibleSet::Reach::View)
        : frame(std::move(of)),
          visible(passes.show_, frame, reach),
          lights(passes.shadows_.unshadowed({})),
          context{frame,   visible, lights, passes.layers_.meshes(), passes.scratch_, passes.history_->scheduler,
                  progress} {}
};

struct ScenePasses::Step {
    void (ScenePasses::*run)(State&);
    const char* name = nullptr;  ///< for the profiler, unless the pass charges its time to each work
};

const gl::Target& ScenePasses::draw(const Frame& frame, StillPass& still, const core::Progress& progress) {
    // clang-format off
    static constexpr std::array kOnceAFrame{                       // reads            writes
        Step{&ScenePasses::cull},                                  // camera, queries  visible, shown
        Step{&ScenePasses::followClock},                           // visible          works' states, near plane
        Step{&ScenePasses::drawShadowMaps},                        // works, meshes    lights
        Step{&ScenePasses::captureEmission, "(glow)"},             // works            lights
        Step{&ScenePasses::updateLayers},                          // lights           light grids, canvases
        Step{&ScenePasses::updateReflections, "(reflections)"},    // all of those     probes, floor
        Step{&ScenePasses::shareRays}};                            // shown            rays
    static constexpr std::array kForEachSample{
        Step{&ScenePasses::drawMirrorViews},                       // all of those     mirrors
        Step{&ScenePasses::drawLayers},                            // all of those     scene
        Step{&ScenePasses::drawBoxEdges}};                         // visible          scene
    static constexpr std::array kOverMovingPicture{
        Step{&ScenePasses::queryOcclusion},                        // scene            queries
        Step{&ScenePasses::addBloom, "(bloom)"}};                  // scene            scene
    // clang-format on

    if (frame.isStill() || history_->scheduler.isExact()) forgetHistory();
    State state(*this, frame, progress);
    run(kOnceAFrame, state);
    if (frame.isStill()) {
        return still.draw(state.frame, bloom(), progress, [&](const SceneTarget& sample, Tiling tiling) {
            state.scene = &sample;
            state.context.tiling = tiling;
            state.visible.culler = state.visible.culler.from(show_, sample.view.camera, frame.aspect());
            run(kForEachSample, state);
        });
    }
    if (converged()) return picture_;
    picture_.resize(frame.size);
    const SceneTarget scene{
        .target = picture_, .view = View::of(state.frame), .smoothEdges = history_->hall.isCached()};
    state.scene = &scene;
    run(kForEachSample, state);
    run(kOverMovingPicture, state);
    return picture_;
}

void ScenePasses::run(std::span<const Step> steps, State& state) {
    for (const Step& step : steps) {
        (this->*step.run)(state);
        if (step.name != nullptr) profiler_.lap(step.name);
    }
}

void ScenePasses::cull(State& state) {
    state.loading = std::ranges::any_of(state.visible.seen,
                                        [&](size_t index) { return works_[index].status() == Status::Pending; });

    state.visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    history_->occlusion.update(state.frame);
    state.shown = layers_.inDrawOrder(state.frame, state.visible);
    std::erase_if(state.shown, [&](size_t index) { return history_->occlusion.hides(works_[index]); });
}

void ScenePasses::followClock(State& state) {
    // A near plane that moved in further would leave the depth buffer too coarse for the hall. A solid's rays start
    // nearer.
    constexpr float kNearPlaneRange = 64;
    float& near = state.frame.camera.near;
    near = std::max(works_.follow(state.frame, state.visible), near / kNearPlaneRange);
    const bool loading = state.loading && state.context.keepsHistory;
    history_->scheduler.beginFrame(state.frame, works_.version(), loading);
}

void ScenePasses::drawShadowMaps(State& state) { state.lights = shadows_.update(state.context, works_, profiler_); }

void ScenePasses::captureEmission(State& state) {
    history_->glows.update(state.context, works_);
    state.lights.emissiveLights = history_->glows.emissiveLights();
}

void ScenePasses::updateLayers(State& state) {
    FrameContext& context = state.context;
    state.lights.probes = &history_->probes;
    context.floorReflected = FloorReflection::isIn(state.frame, show_);
    const HistoryValidity ofHall = history_->hall.update(View::of(state.frame), context);
    state.change = layers_.update(state.shown, context, std::max(ofHall, history_->waves.update(works_, context)));
}

void ScenePasses::updateReflections(State& state) {
    const FrameContext& context = state.context;
    const HistoryValidity inMirrors = history_->mirrors.update(layers_, context);
    std::vector<size_t> drawn = history_->mirrors.shown();
    std::ranges::copy_if(state.shown, std::back_inserter(drawn),
                         [&](size_t index) { return std::ranges::count(drawn, index) == 0; });
    works_.keepHistoryOf(drawn);

    // A probe that was drawn while its room is loading would only be drawn again.
    const bool probing =
        !context.meshes.empty() && state.frame.viewMode <= ViewMode::Boxes && !context.scheduler.loading();
    Probes::Wanted wanted;
    for (const size_t index : drawn) {
        const RoughnessClass roughnessClass = history_->glows.roughnessClassOf(works_[index]);
        if (probing && roughnessClass != RoughnessClass::Dull) wanted[index] = roughnessClass;
    }
    context.scheduler.noteChange(std::max({state.change, inMirrors, history_->probes.update(wanted, layers_, context),
                                           history_->floor.update(layers_, context)}),
                                 state.shown);
}

void ScenePasses::shareRays(State& state) {
    std::vector<RayBudget::Claim> claims;
    for (const size_t index : state.shown) {
        if (const auto* work = works_[index].as<MarchedWork>())
            claims.push_back(work->claim(View::of(state.frame), state.context));
    }
    const auto pace = history_->scheduler.standing() ? RayBudget::Pace::Standing
                      : layers_.meshes().empty()     ? RayBudget::Pace::MovingAlone
                                                     : RayBudget::Pace::MovingInHall;
    state.context.rays = {state.frame.quality, pace, claims};
}

void ScenePasses::drawMirrorViews(State& state) { history_->mirrors.drawViews(layers_, *state.scene, state.context); }

void ScenePasses::drawLayers(State& state) {
    layers_.draw(*state.scene, history_->hall, state.shown, state.context, [&] {
        history_->waves.overlay(*state.scene, state.context);
        history_->floor.overlay(*state.scene, state.context);
        history_->mirrors.overlay(*state.scene);
        profiler_.lap("(reflections)");
    });
}

void ScenePasses::drawBoxEdges(State& state) {
    if (state.frame.viewMode != ViewMode::Boxes) return;
    for (const size_t index : state.visible.seen) showProxyBox(works_[index].exhibit().box, *state.scene);
}

void ScenePasses::queryOcclusion(State& state) {
    history_->occlusion.query(*state.scene, state.visible, works_, state.frame);
}

void ScenePasses::addBloom(State& state) {
    history_->bloom.keepUp(*state.scene, bloom(), history_->scheduler);
    history_->bloom.overlay(*state.scene);
}

bool ScenePasses::updateAlone(Work& work, const Frame& frame, const core::Progress& progress) {
    works_.keepHistoryOf({});
    history_->scheduler = {};
    work.follow(frame);
    const State state(*this, frame, progress);
    return HistoryValidity::Valid == onBehalfOf(work, [&] { return work.update(state.context); });
}

SceneContents ScenePasses::contentsOf(const Frame& frame, const core::Progress& progress) {
    forgetHistory();
    State state(*this, frame, progress, VisibleSet::Reach::WholeRooms);
    cull(state);
    followClock(state);
    const VisibleSet& visible = state.visible;
    const auto hasFlame = [&](size_t index) { return show_.exhibits[index].source.flame.has_value(); };
    if (show_.soloWork() || std::ranges::any_of(visible.nearby, hasFlame))
        captureEmission(state);  // for the bloom, or the gobo
    const auto inRoom = [rooms = visible.rooms](int room) { return room >= rooms.first && room <= rooms.second; };
    SceneContents contents{show_, frame, layers_.meshes().store(), visible.rooms};
    for (const EmissiveLight& emissive : state.lights.emissiveLights) {
        if (emissive.gobo && !contents.flame) contents.flame = emissive;
    }
    std::ranges::copy_if(show_.hall.props, std::back_inserter(contents.props), inRoom, &show::Prop::room);
    for (const VisibleLight& light : visible.lights) {
        contents.spotlit.push_back(&works_[light.exhibit]);
        contents.props.insert(contents.props.end(), light.lamp.begin(), light.lamp.end());
    }
    contents.signs = layers_.signage().select(works_, inRoom, [](const show::Quad&) { return true; });
    for (const size_t index : visible.seen) {
        Work& work = works_[index];
        if (auto* marched = work.as<MarchedWork>()) contents.works.push_back(marched);
        const auto* flat = work.as<FlatWork>();
        if (flat == nullptr) continue;
        works_.update(index, state.context);
        const core::Box& box = work.exhibit().box;
        contents.signs.push_back({{box.worldFromObject(), box.halfSize}, &flat->picture()[0]});
    }
    // A medium's pass must know where the opaque works end its rays.
    std::ranges::sort(contents.works, {},
                      [&](const Work* work) { return std::pair(work->order(frame), work->index()); });
    return contents;
}

std::unique_ptr<ScenePasses::History> ScenePasses::newHistory() {
    return std::make_unique<History>(History{
        .scheduler{}, .hall = layers_.newHallLayer(), .floor = FloorReflection(show_), .mirrors = Mirrors(show_)});
}

void ScenePasses::forgetHistory() {
    works_.keepHistoryOf({});
    history_ = newHistory();
}

}  // namespace player
