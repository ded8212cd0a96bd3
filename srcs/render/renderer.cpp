#include "render/renderer.hpp"

#include <algorithm>

#include "gl/context.hpp"
#include "render/image_passes.hpp"
#include "render/raster/box_edges.hpp"
#include "render/works/warm_up.hpp"

namespace render {

/// A near plane that moved in further would leave the depth buffer too coarse for the hall. A solid's rays start
/// nearer.
constexpr float kNearPlaneRange = 64;

/// A work that cannot go on fails, and the frame starts again without it.
const gl::Target& Renderer::drawWorks(const Frame& frame, const Progress& progress) {
    for (;;) {
        try {
            if (frame.photo && canTrace(frame)) return drawPhoto(frame, progress);
            const bool filled = frame.filling && works_[*frame.filling].status() == Status::Ready;
            return filled ? drawFilling(frame, works_[*frame.filling], progress) : drawScene(frame, progress);
        } catch (const WorkStopped& stopped) {
            works_.fail(stopped.index, errors_.emplace_back(stopped.what()));
        }
    }
}

const gl::Target& Renderer::draw(const Frame& frame, const Progress& progress) {
    if (frame.eyeSeparation == 0) return drawForOneEye(frame, progress);
    return composed_.stereoPair(frame,
                                [&](const Frame& view) -> const gl::Target& { return drawForOneEye(view, progress); });
}

const gl::Target& Renderer::drawForOneEye(const Frame& frame, const Progress& progress) {
    const auto drawView = [&](const Frame& view) -> const gl::Target& { return drawWorks(view, progress); };
    const gl::Target& scene = frame.panorama && !frame.filling ? composed_.panorama(frame, drawView) : drawView(frame);
    const gl::Target* effected = post_.draw(frame, scene, errors_);
    if (effected != nullptr) profiler_.lap("(effect)");
    const gl::Target& picture = effected != nullptr ? *effected : scene;
    const gl::Target* captioned = caption_.draw(frame, picture);
    if (captioned != nullptr) profiler_.lap("(caption)");
    return captioned != nullptr ? *captioned : picture;
}

const gl::Target& Renderer::drawScene(Frame frame, const Progress& progress) {
    // Cull: what is seen, and what lights or shades what is seen.
    frame.photo.reset();
    VisibleSet visible(gallery_, frame);
    const bool loading =
        std::ranges::any_of(visible.seen, [&](size_t index) { return works_[index].status() == Status::Pending; });
    visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    occlusion_.update(frame);
    std::vector<size_t> shown = layers_.inDrawOrder(frame, visible);
    std::erase_if(shown, [&](size_t index) { return occlusion_.hides(works_[index]); });

    // Update what has changed: the works' clocks, the lights, the hall, the works' own caches and the reflections.
    frame.camera.near = std::max(works_.follow(frame, visible), frame.camera.near / kNearPlaneRange);
    stillness_.noteView(frame, works_.version());
    LightList lights = shadows_.update(frame, visible, works_, layers_.meshes(), profiler_);
    FrameContext context{frame, visible, lights, layers_.meshes(), scratch_, progress};
    context.floorReflected = FloorReflection::isIn(frame, gallery_);
    surveys_.update(context, works_);
    lights.glows = surveys_.glows();
    lights.probes = &probes_;
    profiler_.lap("(glow)");
    context.behind = hall_.update(View::of(frame), context, stillness_.viewChanged(), loading);
    context.behind = layers_.update(shown, context);
    stillness_.noteChange(std::max(context.behind, updateReflections(shown, context, loading)), shown);
    converged_ = frame.quality.rests && stillness_.converged() && !surveys_.isUnsettled();

    // Draw the layers: for each sample of a still, or once for a moving picture that has not come to rest.
    if (frame.isStill()) {
        return still_.draw(frame, bloom(), progress, [&](const SceneTarget& sample, Tiling tiling) {
            context.tiling = tiling;
            visible.culler = {gallery_, sample.view.camera, frame.aspect(), frame.beyond};
            drawLayers(sample, shown, context);
        });
    }
    if (converged_) return scene_;
    scene_.resize(frame.size);
    const SceneTarget scene{
        .target = scene_, .view = View::of(frame), .displayColours = true, .smoothEdges = hall_.isKept()};
    drawLayers(scene, shown, context);
    occlusion_.query(scene, visible, works_, frame);
    bloom_.keepUp(scene, bloom(), frame.quality.rests && !stillness_.viewChanged());
    bloom_.overlay(scene);
    profiler_.lap("(bloom)");
    return scene_;
}

Change Renderer::updateReflections(const std::vector<size_t>& shown, const FrameContext& context, bool loading) {
    Change change = mirrors_.update(layers_, context, stillness_.viewChanged(), loading);
    std::vector<size_t> drawn = mirrors_.shown();
    std::ranges::copy_if(shown, std::back_inserter(drawn),
                         [&](size_t index) { return std::ranges::count(drawn, index) == 0; });
    works_.keepHistoryOf(context.keepsHistory ? drawn : std::vector<size_t>());

    // A probe that was drawn while its room is loading would only be drawn again.
    const bool probing =
        gallery_.hasHall() && context.frame.viewMode <= ViewMode::Boxes && (!loading || context.frame.isStill());
    Probes::Wanted wanted;
    for (const size_t index : drawn) {
        const Polish polish = surveys_.polishOf(works_[index]);
        if (probing && polish != Polish::Dull) wanted[index] = polish;
    }
    change = std::max({change, probes_.update(wanted, layers_, context), floor_.update(layers_, context)});
    profiler_.lap("(reflections)");
    return change;
}

void Renderer::drawLayers(const SceneTarget& scene, const std::vector<size_t>& shown, const FrameContext& context) {
    mirrors_.drawViews(layers_, scene, context);
    layers_.draw(scene, hall_, shown, context, [&] {
        floor_.overlay(scene, context);
        mirrors_.overlay(scene);
        profiler_.lap("(reflections)");
    });
    if (context.frame.viewMode != ViewMode::Boxes) return;
    for (const size_t index : context.visible.seen) drawBoxEdges(works_[index].exhibit().box, scene);
}

const gl::Target& Renderer::drawFilling(const Frame& frame, Work& work, const Progress& progress) {
    forgetHistory();
    work.follow(frame);
    const VisibleSet visible(gallery_, frame);
    converged_ =
        Change::None == onBehalfOf(work, [&] {
            return work.update({frame, visible, shadows_.unshadowed({}), layers_.meshes(), scratch_, progress});
        });
    profiler_.lap(work.exhibit().name);
    const gl::Target& picture = *work.picture();
    if (frame.output.exposure != 0 || frame.output.encoding == Encoding::Radiance)
        return still_.developCanvas(picture[0], frame);
    if (picture.size() == frame.size) return picture;
    enlarged_.resize(frame.size);
    picture[0].sampleAs({gl::Filter::Linear});
    paste(picture[0], enlarged_);
    return enlarged_;
}

void Renderer::prepare(size_t exhibit, double time) {
    Work& work = works_[exhibit];
    if (work.status() != Status::Pending) return;
    try {
        warmUp(work, time, shadows_, scratch_);
        gl::finish();
        gl::checkErrors(work.exhibit().file);
        works_.markReady(exhibit);
    } catch (const base::Error& fault) {
        works_.fail(exhibit, fault.what());
    }
}

void Renderer::release(size_t exhibit) {
    works_.release(exhibit);
    layers_.signage().forget(works_[exhibit].id());
}

void Renderer::adopt(const std::set<scene::WorkId>& unchanged) {
    works_.adopt(unchanged);
    occlusion_ = {};
    shadows_.forget();
    surveys_.forget();
    probes_.forget();
    floor_.forget();
    mirrors_.forget();
    layers_.meshes().forget();
    layers_.signage().forgetAll();
}

void Renderer::forgetHistory() {
    works_.keepHistoryOf({});
    stillness_ = {};
}

std::optional<scene::SdfSample> Renderer::sample(size_t exhibit, glm::dvec3 point) {
    return works_[exhibit].status() == Status::Ready ? works_[exhibit].sample(point) : std::nullopt;
}

}  // namespace render
