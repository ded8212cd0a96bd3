#include "player/frame/renderer.hpp"

#include "gl/driver.hpp"
#include "player/frame/image_passes.hpp"
#include "player/works/warm_up.hpp"

namespace player {

/// A near plane that moved in further would leave the depth buffer too coarse for the hall. A solid's rays start
/// nearer.
constexpr float kNearPlaneRange = 64;

/// If the loop guard stops a work, this marks it failed and draws again without it.
const gl::Target& Renderer::drawView(const Frame& frame, const core::Progress& progress) {
    for (;;) {
        try {
            const std::optional<size_t> canvas = frame.fullscreenCanvas;
            if (canvas && works_[*canvas].status() == Status::Ready)
                return drawFullscreenCanvas(frame, works_[*canvas], progress);
            return drawScene(frame, progress);
        } catch (const WorkStopped& stopped) {
            stop(stopped);
        }
    }
}

const gl::Target& Renderer::finish(const Frame& frame, const gl::Target& view) {
    const gl::Target* effected = post_.draw(frame, view, errors_);
    if (effected != nullptr) profiler_.lap("(effect)");
    const gl::Target& picture = effected != nullptr ? *effected : view;
    const gl::Target* captioned = caption_.draw(frame, picture);
    if (captioned != nullptr) profiler_.lap("(caption)");
    return captioned != nullptr ? *captioned : picture;
}

const gl::Target& Renderer::drawScene(Frame frame, const core::Progress& progress) {
    // Cull: what is seen, and what lights or shades what is seen.
    VisibleSet visible(show_, frame);
    const bool loading =
        std::ranges::any_of(visible.seen, [&](size_t index) { return works_[index].status() == Status::Pending; });
    visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    caches_->occlusion.update(frame);
    std::vector<size_t> shown = caches_->layers.inDrawOrder(frame, visible);
    std::erase_if(shown, [&](size_t index) { return caches_->occlusion.hides(works_[index]); });

    // Update what has changed: the works' clocks, the lights, the hall, the works' own caches and the reflections.
    frame.camera.near = std::max(works_.follow(frame, visible), frame.camera.near / kNearPlaneRange);
    convergence_.noteView(frame, works_.version());
    LightList lights = caches_->shadows.update(frame, visible, works_, caches_->layers.meshes(), profiler_);
    FrameContext context{frame, visible, lights, caches_->layers.meshes(), scratch_, progress};
    context.floorReflected = FloorReflection::isIn(frame, show_);
    caches_->emissiveLights.update(context, works_);
    lights.emissiveLights = caches_->emissiveLights.emissiveLights();
    lights.probes = &caches_->probes;
    profiler_.lap("(glow)");
    context.behind = caches_->hall.update(View::of(frame), context, convergence_.viewChanged(), loading);
    context.behind = caches_->layers.update(shown, context);
    convergence_.noteChange(std::max(context.behind, updateReflections(shown, context, loading)), shown);
    converged_ = frame.quality.rests && convergence_.converged() && !caches_->emissiveLights.isUnsettled();

    // Plan: share the frame's rays among the works. A work alone keeps the quality's spacing until the camera stands.
    std::vector<RayBudget::Claim> claims;
    for (const size_t index : shown) {
        if (const auto* work = dynamic_cast<const MarchedWork*>(&works_[index]))
            claims.push_back(work->claim(View::of(frame), context));
    }
    if (show_.hasHall() || convergence_.standing()) context.rays = {frame.quality, convergence_.standing(), claims};

    // Draw the layers: for each sample of a still, or once for a moving picture that has not come to rest.
    if (frame.isStill()) {
        return still_.draw(frame, bloom(), progress, [&](const SceneTarget& sample, Tiling tiling) {
            context.tiling = tiling;
            visible.culler = {show_, sample.view.camera, frame.aspect(), frame.enteredWindow};
            drawLayers(sample, shown, context);
        });
    }
    if (converged_) return scene_;
    scene_.resize(frame.size);
    const SceneTarget scene{
        .target = scene_, .view = View::of(frame), .displayColours = true, .smoothEdges = caches_->hall.isCached()};
    drawLayers(scene, shown, context);
    caches_->occlusion.query(scene, visible, works_, frame);
    bloom_.keepUp(scene, bloom(), frame.quality.rests && frame.viewMode == ViewMode::Lit);
    bloom_.overlay(scene);
    profiler_.lap("(bloom)");
    return scene_;
}

HistoryValidity Renderer::updateReflections(const std::vector<size_t>& shown, const FrameContext& context,
                                            bool loading) {
    HistoryValidity change = caches_->mirrors.update(caches_->layers, context, convergence_.viewChanged(), loading);
    std::vector<size_t> drawn = caches_->mirrors.shown();
    std::ranges::copy_if(shown, std::back_inserter(drawn),
                         [&](size_t index) { return std::ranges::count(drawn, index) == 0; });
    works_.keepHistoryOf(context.keepsHistory ? drawn : std::vector<size_t>());

    // A probe that was drawn while its room is loading would only be drawn again.
    const bool probing =
        show_.hasHall() && context.frame.viewMode <= ViewMode::Boxes && (!loading || context.frame.isStill());
    Probes::Wanted wanted;
    for (const size_t index : drawn) {
        const RoughnessClass roughnessClass = caches_->emissiveLights.roughnessClassOf(works_[index]);
        if (probing && roughnessClass != RoughnessClass::Dull) wanted[index] = roughnessClass;
    }
    change = std::max({change, caches_->probes.update(wanted, caches_->layers, context),
                       caches_->floor.update(caches_->layers, context)});
    profiler_.lap("(reflections)");
    return change;
}

void Renderer::drawLayers(const SceneTarget& scene, const std::vector<size_t>& shown, const FrameContext& context) {
    caches_->mirrors.drawViews(caches_->layers, scene, context);
    caches_->layers.draw(scene, caches_->hall, shown, context, [&] {
        caches_->floor.overlay(scene, context);
        caches_->mirrors.overlay(scene);
        profiler_.lap("(reflections)");
    });
    if (context.frame.viewMode != ViewMode::Boxes) return;
    const gl::Program& edges = engineProgram("hall/box_edges.vert", "hall/box_edges.frag");
    for (const size_t index : context.visible.seen)
        gl::draw({scene.target, edges, {.depth = gl::Depth::TestAndWrite}, gl::kBoxEdges}, scene,
                 BoxUniforms::of(works_[index].exhibit().box, scene.view));
}

const gl::Target& Renderer::drawFullscreenCanvas(const Frame& frame, Work& work, const core::Progress& progress) {
    forgetHistory();
    work.follow(frame);
    const VisibleSet visible(show_, frame);
    converged_ = HistoryValidity::Valid == onBehalfOf(work, [&] {
                     return work.update({frame, visible, caches_->shadows.unshadowed({}), caches_->layers.meshes(),
                                         scratch_, progress});
                 });
    profiler_.lap(work.exhibit().name);
    const gl::Target& picture = *work.picture();
    if (frame.output.exposure != 0 || frame.output.encoding == Encoding::Radiance)
        return still_.toneMapCanvas(picture[0], frame);
    if (picture.size() == frame.size) return picture;
    enlarged_.resize(frame.size);
    picture[0].sampleAs({gl::Filter::Linear});
    paste(picture[0], enlarged_);
    return enlarged_;
}

VisibleSet Renderer::readyWorksIn(const Frame& frame, VisibleSet::Reach reach) const {
    VisibleSet visible(show_, frame, reach);
    visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    return visible;
}

float Renderer::nearPlane(Frame frame) {
    frame.samples = 1;
    return works_.follow(frame, readyWorksIn(frame, VisibleSet::Reach::View));
}

SceneContents Renderer::contentsOf(const Frame& frame, const core::Progress& progress) {
    forgetHistory();
    converged_ = false;
    const VisibleSet visible = readyWorksIn(frame, VisibleSet::Reach::WholeRooms);
    works_.follow(frame, visible);
    const auto inRoom = [rooms = visible.rooms](int room) { return room >= rooms.first && room <= rooms.second; };

    SceneContents contents{show_, frame, caches_->layers.meshes().store(), visible.rooms};
    std::ranges::copy_if(show_.hall.props, std::back_inserter(contents.props), inRoom, &show::Prop::room);
    for (const VisibleLight& light : visible.lights)
        contents.props.insert(contents.props.end(), light.lamp.begin(), light.lamp.end());
    contents.signs = caches_->layers.signage().select(works_, inRoom, [](const show::Quad&) { return true; });

    const LightList noLights = caches_->shadows.unshadowed({});
    const FrameContext context{frame, visible, noLights, caches_->layers.meshes(), scratch_, progress};
    if (!show_.hasHall()) caches_->emissiveLights.update(context, works_);  // for the bloom
    for (const size_t index : visible.seen) {
        Work& work = *contents.works.emplace_back(&works_[index]);
        if (work.picture() == nullptr) continue;
        works_.update(index, context);
        const core::Box& box = work.exhibit().box;
        contents.signs.push_back({{box.worldFromObject(), box.halfSize}, &(*work.picture())[0]});
    }
    // A medium's pass must know where the opaque works end its rays.
    std::ranges::sort(contents.works, {},
                      [&](const Work* work) { return std::pair(work->order(frame), work->index()); });
    return contents;
}

void Renderer::prepare(size_t exhibit, double time) {
    Work& work = works_[exhibit];
    if (work.status() != Status::Pending) return;
    try {
        warmUp(work, time, caches_->shadows, scratch_);
        gl::finish();
        gl::checkErrors(work.exhibit().file);
        works_.markReady(exhibit);
    } catch (const core::Error& fault) {
        works_.fail(exhibit, fault.what());
    }
}

void Renderer::release(size_t exhibit) {
    works_.release(exhibit);
    caches_->layers.signage().forget(works_[exhibit].id());
}

void Renderer::adopt(const std::set<show::WorkId>& unchanged) {
    works_.adopt(unchanged);
    caches_ = std::make_unique<Caches>(*this);
}

void Renderer::forgetHistory() {
    works_.keepHistoryOf({});
    convergence_ = {};
}

std::optional<SdfSample> Renderer::sample(size_t exhibit, glm::dvec3 point) {
    return works_[exhibit].status() == Status::Ready ? works_[exhibit].sample(point) : std::nullopt;
}

}  // namespace player
