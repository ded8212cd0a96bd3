#include "player/works/marched_work.hpp"

#include "player/frame/visible_set.hpp"
#include "player/hall/mesh_pass.hpp"
#include "player/lighting/reflection/probes.hpp"

namespace player {

bool MarchedWork::readsClock(const gl::Program& program) const {
    return program.reads("uTime") || program.reads("uSound") || inputs_.changeWithTime(program);
}

const gl::Program& MarchedWork::program(const Pass& pass) {
    const std::pair<std::string, bool> key(pass.fragment, pass.perturbed);
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;
    const char* variant = pass.perturbed ? "PERTURBED" : "UNPERTURBED";
    const gl::Program& made =
        programs_.emplace(key, compile({pass.vertex, pass.fragment, {variant}, &exhibit(), nullptr, loops()}))
            .first->second;
    inputs_.prepareFor(made);
    return made;
}

/// A dive's programs go too. They take 25 MB on llvmpipe, and come back from the driver's cache.
void MarchedWork::forgetHistory() {
    upscalers_.clear();
    std::erase_if(programs_, [](const auto& entry) { return entry.first.second; });
}

gl::SetUniforms MarchedWork::anchor(const Pass& pass, glm::dvec3 point) const {
    return [&box = exhibit().box, perturbed = pass.perturbed, point](const gl::Program& program) {
        if (perturbed) program.set(AnchorUniforms::of(box, box.toObject(point)));
    };
}

bool MarchedWork::isAnimatedIn(const Pass& pass) { return readsClock(program(pass)); }

gl::SetUniforms MarchedWork::uniforms(double later) const {
    return [this, time = state().time + later](const gl::Program& program) {
        program.set(gl::Uniforms{{"uTime", static_cast<float>(time)}});
        inputs_.setUniforms(program, time);
        if (fit_) fit_->setUniforms(program, exhibit().source.bounds);
        if (program.reads("uSound")) program.set(gl::Uniforms{{"uSound", sound()}});
        objectUniforms(exhibit().box)(program);
        setParameters(program, state().tuning);
    };
}

bool MarchedWork::animated() const {
    return std::ranges::any_of(programs_, [&](const auto& entry) { return readsClock(entry.second); });
}

bool MarchedWork::listens() const {
    return std::ranges::any_of(
        programs_, [&](const auto& entry) { return entry.second.reads("uSound") || inputs_.areHeardBy(entry.second); });
}

show::ShaderRequest MarchedWork::countedHooks() const {
    return {"common/screen.vert", "works/loop_trial.frag", {}, &exhibit(), nullptr, show::Loops::Reported};
}

LoopCounter MarchedWork::newLoopCounter() {
    LoopCounter hooks(countedHooks());
    inputs_.prepareFor(hooks.program());
    return hooks;
}

void MarchedWork::beginFrame() {
    inputs_.follow();
    if (exhibit().source.adapter && exhibit().kind().hasSurface) (fit_ ? *fit_ : fit_.emplace()).update(*this);
    watchLoops();
}

void MarchedWork::watchLoops() {
    if (!watcher_) return;
    const double time = readsClock(watcher_->program()) ? state().time : 0;
    // Counting takes as long as a thousand rays, so a clock that runs is checked now and then, and that far ahead too.
    const double ahead = change() == HistoryValidity::Animated && !isExact() && !listens() ? 0.5 : 0;
    const bool checked = watched_ && time >= watched_->time && time <= watched_->time + ahead;
    if (checked && watched_->tuning.values == state().tuning.values) return;
    watched_.emplace(state()).time = time;
    noteLoops(watcher_->run(LoopCounter::kSize, uniforms()));
    if (ahead > 0) noteLoops(watcher_->run(LoopCounter::kSize, uniforms(ahead)));
}

void MarchedWork::warmUp(const SceneTarget& scene, const FrameContext& context) {
    if (!exhibit().trusted) watcher_ = LoopCounter::ifMayRunOn(countedHooks());
    if (watcher_) inputs_.prepareFor(watcher_->program());
    beginFrame();
    refresh(context);
    fillRays(scene.view, scene, context);
}

bool MarchedWork::shapeMoves() {
    const std::optional<Pass> pass = shadowPass();
    return pass && isAnimatedIn(*pass);
}

Stamp MarchedWork::shadowStamp() {
    const std::optional<Pass> pass = shadowPass();
    return pass ? stampSeenBy(*pass) : Stamp();
}

void MarchedWork::castShadow(const View& light, const gl::Target& map, bool own) {
    const std::optional<Pass> pass = shadowPass();
    if (!pass) return;
    // Both maps are drawn with one state, so that llvmpipe compiles the pass once.
    const gl::State state{.depth = gl::Depth::Test,
                          .blend = gl::Blend::Over,
                          .scissor = own ? map.rect() : light.scissorFor(light.screenRectOf(exhibit().box))};
    gl::draw({map, program(*pass), state}, uniforms(), RayUniforms{exhibit().box, light},
             gl::Uniforms{{"uIntoOwnMap", own}});
}

HistoryValidity MarchedWork::update(const FrameContext& context) {
    HistoryValidity all = std::max({change(), refresh(context), relighting(context)});
    if (order(context.frame) == DrawOrder::SeeThrough) {
        // Reprojection follows the surface, and not what is seen through it.
        if (context.scheduler.viewChanged()) all = std::max(all, HistoryValidity::Animated);
        // What moves right behind the work moves in it too. Anything else shows in it only small.
        const ScreenRect own = screenRect(View::of(context.frame), context);
        for (const auto& [change, rect] : context.behind)
            all = std::max(
                all, std::min(change, own.within(rect).empty() ? HistoryValidity::Relit : HistoryValidity::Animated));
    }
    for (auto& [view, upscaler] : upscalers_) upscaler.note(all);
    return all;
}

/// A work's own shadow map does not fall on it. A light that is being moved changes more than a shadow that drifts.
HistoryValidity MarchedWork::relighting(const FrameContext& context) {
    if (!shadowPass()) return HistoryValidity::Valid;
    decltype(lightStates_) states;
    HistoryValidity change = HistoryValidity::Valid;
    for (const Light* light : context.lights.reaching(exhibit())) {
        states[light->work] = {light->position, light->work == id() ? 0 : light->ownVersion, light->othersVersion};
        const auto before = lightStates_.find(light->work);
        if (before != lightStates_.end() && std::get<0>(before->second) != light->position)
            change = HistoryValidity::Animated;
    }
    const Probes* probes = context.lights.probes;
    if (probes != nullptr && probes->isCatchingUp(index())) change = HistoryValidity::Animated;
    uint64_t version = probes != nullptr ? probes->versionOf(index()) : 0;
    for (const EmissiveLight& emissive : context.lights.emissiveLights) {
        if (emissive.work != id() && exhibit().box.isWithin(emissive.reach, emissive.centre))
            version += emissive.version;
    }
    const bool sameLights = std::exchange(lightStates_, states) == states;
    const bool sameSurroundings = std::exchange(surroundingsVersion_, version) == version;
    return std::max(change, sameLights && sameSurroundings ? HistoryValidity::Valid : HistoryValidity::Relit);
}

gl::SetUniforms MarchedWork::lighting(const FrameContext& context) const {
    const std::vector<show::KeyLight>& keys = context.meshes.hall().daylightOnWorks;
    const AmbientModel ambient =
        AmbientModel::of(show(), exhibit().room, keys.empty() ? show::KeyLight() : keys[index()]);
    return [this, ambient, &lights = context.lights](const gl::Program& program) {
        program.set(lights.ambient ? ambient : AmbientModel::darkness());
        program.set(lights.uniformsFor(lights.reaching(exhibit())));
        program.set(EmissiveLightUniforms::within(lights.emissiveLights, exhibit().box.inWorld(), id()));
        program.set({{"uLight", ownLight()}});
    };
}

ProbeUniforms MarchedWork::probe(const FrameContext& context) const {
    const ReflectionProbe* own = context.lights.probeOf(index());
    return own != nullptr ? own->uniforms() : ProbeUniforms{context.scratch.noProbe, {}, 0};
}

void MarchedWork::fillRays(const View& rays, const SceneTarget& scene, const FrameContext& context) {
    context.scratch.rays.reserve(rays.size(), false);
    march(rays, scene, context);
}

void MarchedWork::drawLayer(const SceneTarget& scene, const FrameContext& context) {
    if (!context.keepsHistory || layer_) return;  // its layer is the scratch rays, which the next work uses too
    const ScreenRect rect = screenRect(scene.view, context);
    if (scene.view.scissorFor(rect).empty()) {
        upscalers_.erase(context.viewNumber);
        return;
    }
    TemporalUpscaler& upscaler = upscalers_[context.viewNumber];
    const RayBudget::Share share = context.rays.shareOf(index());
    if (share.turn == context.scheduler.parity() && !context.scheduler.settling()) {
        if (const std::optional<LayerImage> last = upscaler.reuse(scene.view, exhibit().box)) layer_.emplace(*last);
    }
    if (layer_) return;
    layer_.emplace(upscaler.draw(scene.view, rect, share, context.frame.quality.rests, context.scratch,
                                 [&](const View& rays) { fillRays(rays, scene, context); }));
}

void MarchedWork::draw(const SceneTarget& scene, const FrameContext& context) {
    if (!context.keepsHistory) drawWithoutHistory(scene, context);
    drawLayer(scene, context);
    if (layer_) composite(*layer_, scene, context);
    layer_.reset();
}

/// There is a ray for each sample. They start at a multiple of 4, so that tiles have the whole picture's cones.
void MarchedWork::drawWithoutHistory(const SceneTarget& scene, const FrameContext& context) {
    const ScreenRect rect = screenRect(scene.view, context);
    if (scene.view.scissorFor(rect).empty()) return;
    View rays = scene.view;
    rays.samples = rays.samplesIn(rect).intersection(rays.samples);
    rays.samples.low = rays.samples.low / 4 * 4;
    fillRays(rays, scene, context);
    const gl::Target& marched = context.scratch.rays;
    marched[0].sampleAs({gl::Filter::Nearest});
    const Affine rayFromPixel = uvFromTexel(marched[0]) * rays.pixelFromSample().inverse();
    composite({marched[0], marched[1], rayFromPixel, rayFromPixel, rect}, scene, context);
}

void MarchedWork::trace(const RayWave& rays) {
    if (const char* pass = photoPass(rays.shadows))
        rays.run(exhibit().box, program({"common/screen.vert", pass}), uniforms());
}

void MarchedWork::composite(const LayerImage& layer, const SceneTarget& scene, const FrameContext& /*context*/) {
    compositeSurface(layer, exhibit().box, scene);
}

ScreenRect MarchedWork::screenRect(const View& view, const FrameContext& context) const {
    return view.screenRectOf(exhibit().box).within(context.visible.culler.rectOf(exhibit().box.inWorld()));
}

}  // namespace player
