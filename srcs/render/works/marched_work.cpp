#include "render/works/marched_work.hpp"

#include <algorithm>

#include "render/canvas/canvas_clock.hpp"
#include "render/canvas/host_uniforms.hpp"
#include "render/raster/mesh_pass.hpp"
#include "render/reflection/probes.hpp"
#include "render/works/nan_trial.hpp"

namespace render {
namespace {

struct CasterUniforms {
    int uIntoOwnMap;
    GL_UNIFORMS(uIntoOwnMap)
};

}  // namespace

bool MarchedWork::readsClock(const gl::Program& program) const {
    return program.reads("uTime") || program.reads("uSound") || inputs_.changeWithTime(program);
}

const gl::Program& MarchedWork::program(const Pass& pass) {
    const std::pair<std::string, bool> key(pass.fragment, pass.perturbed);
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;
    const glsl::ShaderText text = exhibitShader(exhibit().source, glsl::engineFile(pass.fragment),
                                                {pass.perturbed ? "PERTURBED" : "UNPERTURBED"}, loops());
    const gl::Program& made =
        programs_.try_emplace(key, glsl::engineShader(pass.vertex), text, exhibit().file).first->second;
    inputs_.prepareFor(made);
    return made;
}

std::function<void(const gl::Program&)> MarchedWork::anchor(const Pass& pass, glm::dvec3 point) const {
    return [&box = exhibit().box, perturbed = pass.perturbed, point](const gl::Program& program) {
        if (perturbed) program.set(AnchorUniforms::of(box, box.toObject(point)));
    };
}

bool MarchedWork::isAnimatedIn(const Pass& pass) { return readsClock(program(pass)); }

std::function<void(const gl::Program&)> MarchedWork::uniforms(double later) const {
    struct Clock {
        float uTime;
        GL_UNIFORMS(uTime)
    };
    struct Sound {
        gl::Sampler uSound;
        GL_UNIFORMS(uSound)
    };
    return [this, time = state().time + later](const gl::Program& program) {
        program.set(Clock{static_cast<float>(time)});
        inputs_.offer(program, time);
        if (fit_) fit_->setUniforms(program, exhibit().source.bounds);
        if (program.reads("uSound")) program.set(Sound{sound()});
        program.set(ObjectUniforms::of(exhibit().box));
        offerParameters(program, state().tuning);
    };
}

bool MarchedWork::animated() const {
    return std::ranges::any_of(programs_, [&](const auto& entry) { return readsClock(entry.second); });
}

bool MarchedWork::listens() const {
    return std::ranges::any_of(
        programs_, [&](const auto& entry) { return entry.second.reads("uSound") || inputs_.areHeardBy(entry.second); });
}

glsl::ShaderText MarchedWork::countedHooks() const {
    return exhibitShader(exhibit().source, glsl::engineFile("works/loop_trial.frag"), {}, glsl::Loops::Reported);
}

std::vector<std::string> MarchedWork::tryOut() {
    LoopCounter hooks(glsl::engineShader("common/screen.vert"), countedHooks(), exhibit().file);
    inputs_.prepareFor(hooks.program());
    const std::optional<std::string> tooLong = hooks.run(LoopCounter::kSize, uniforms());
    beginFrame();  // only now, since probing would take minutes over a loop that does not end
    std::vector<std::string> warnings = findNans(*this, hooks);
    if (tooLong) warnings.push_back(*tooLong);
    if (fit_ && fit_->foundNothing())
        warnings.push_back(
            base::describe({exhibit().file}, "warning",
                           "probing finds no surface within 250 units of the origin; give its centre and bounds"));
    return warnings;
}

void MarchedWork::beginFrame() {
    inputs_.follow();
    if (exhibit().source.adapter && exhibit().kind().collides) (fit_ ? *fit_ : fit_.emplace()).update(*this);
    watchLoops();
}

void MarchedWork::watchLoops() {
    if (!watcher_) return;
    const double time = readsClock(watcher_->program()) ? state().time : 0;
    if (watched_ && watched_->time == time && watched_->tuning.values == state().tuning.values) return;
    watched_.emplace(state()).time = time;
    watcher_->run(LoopCounter::kSize, uniforms());
}

void MarchedWork::warmUp(const SceneTarget& scene, const FrameContext& context) {
    if (!exhibit().builtIn()) {
        if (glsl::ShaderText hooks = countedHooks(); hooks.loops.mayRunOn)
            inputs_.prepareFor(
                watcher_.emplace(glsl::engineShader("common/screen.vert"), std::move(hooks), exhibit().file).program());
    }
    beginFrame();
    refresh(context);
    fillRays(scene.view, scene, context);
}

bool MarchedWork::shapeMoves() {
    const std::optional<Pass> pass = shadowPass();
    return pass && isAnimatedIn(*pass);
}

void MarchedWork::castShadow(const View& light, const gl::Target& map, bool own) {
    const std::optional<Pass> pass = shadowPass();
    if (!pass) return;
    // Both maps are drawn with one state, so that llvmpipe compiles the pass once.
    const gl::State state{.depth = gl::Depth::Test,
                          .blend = gl::Blend::Over,
                          .scissor = own ? map.rect() : light.scissorFor(light.screenRectOf(exhibit().box))};
    gl::draw({map, program(*pass), state}, uniforms(), RayUniforms{exhibit().box, light}, CasterUniforms{own ? 1 : 0});
}

Change MarchedWork::update(const FrameContext& context) {
    Change all = std::max({change(), refresh(context), relighting(context)});
    if (order(context.frame) == DrawOrder::SeeThrough) all = std::max(all, std::min(context.behind, Change::Gradual));
    for (auto& [view, upscaler] : upscalers_) upscaler.note(all);
    return all;
}

/// Its own shadow map does not fall on it. A light that is being moved changes more than a shadow that drifts.
Change MarchedWork::relighting(const FrameContext& context) {
    if (!shadowPass()) return Change::None;
    decltype(lightStamps_) stamps;
    Change change = Change::None;
    for (const Light* light : context.lights.reaching(exhibit())) {
        stamps[light->work] = {light->position, light->work == id() ? 0 : light->ownVersion, light->othersVersion};
        const auto before = lightStamps_.find(light->work);
        if (before != lightStamps_.end() && std::get<0>(before->second) != light->position) change = Change::Gradual;
    }
    const Probes* probes = context.lights.probes;
    if (probes != nullptr && probes->isCatchingUp(index())) change = Change::Gradual;
    uint64_t version = probes != nullptr ? probes->versionOf(index()) : 0;
    for (const Glow& glow : context.lights.glows) {
        if (glow.work != id() && exhibit().box.isWithin(glow.reach, glow.centre)) version += glow.version;
    }
    const bool sameLights = std::exchange(lightStamps_, stamps) == stamps;
    const bool sameSurroundings = std::exchange(surroundingsVersion_, version) == version;
    return std::max(change, sameLights && sameSurroundings ? Change::None : Change::Slight);
}

std::function<void(const gl::Program&)> MarchedWork::lighting(const FrameContext& context) const {
    const std::vector<scene::KeyLight>& keys = context.meshes.hall().daylightOnWorks;
    const AmbientModel ambient =
        AmbientModel::of(gallery(), exhibit().room, keys.empty() ? scene::KeyLight() : keys[index()]);
    return [this, ambient, &lights = context.lights](const gl::Program& program) {
        program.set(lights.ambient ? ambient : AmbientModel::darkness());
        program.set(lights.uniformsFor(lights.reaching(exhibit())));
        program.set(GlowUniforms::within(lights.glows, exhibit().box.inWorld(), id()));
        program.set(ownLight());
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
    if (!context.keepsHistory) return;  // its layer is the scratch rays, which the next work uses too
    const scene::ScreenRect rect = screenRect(scene.view, context);
    if (scene.view.scissorFor(rect).empty()) {
        upscalers_.erase(context.viewNumber);
        return;
    }
    // A work that is large on screen shows its detail large too, and gets slightly sparser rays.
    const Quality& quality = context.frame.quality;
    const glm::vec2 share = (rect.high - rect.low) / 2.F;
    float pixelsPerRay = std::pow(quality.pixelsPerRay, 1 + 0.06F * share.x * share.y);
    // Dense rays are never more than the work would have if it filled the view.
    if (exhibit().source.denseRays)
        pixelsPerRay = std::max(pixelsPerRay * std::sqrt(std::max(share.x * share.y, 0.2F)), 1.F);
    layer_.emplace(upscalers_[context.viewNumber].draw(scene.view, rect, pixelsPerRay, quality.rests, context.scratch,
                                                       [&](const View& rays) { fillRays(rays, scene, context); }));
}

void MarchedWork::draw(const SceneTarget& scene, const FrameContext& context) {
    if (!context.keepsHistory) drawWithoutHistory(scene, context);
    if (!layer_) drawLayer(scene, context);
    if (layer_) composite(*layer_, scene, context);
    layer_.reset();
}

/// There is a ray for each sample. They start at a multiple of 4, so that tiles have the whole picture's cones.
void MarchedWork::drawWithoutHistory(const SceneTarget& scene, const FrameContext& context) {
    const scene::ScreenRect rect = screenRect(scene.view, context);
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

scene::ScreenRect MarchedWork::screenRect(const View& view, const FrameContext& context) const {
    return view.screenRectOf(exhibit().box).within(context.visible.culler.rectOf(exhibit().box.inWorld()));
}

}  // namespace render
