#include "render/renderer.hpp"

#include <algorithm>

#include "gl/context.hpp"
#include "render/image_passes.hpp"
#include "render/raster/box_edges.hpp"
#include "render/works/warm_up.hpp"

namespace render {

/// A work that cannot go on fails, and the frame starts again without it.
const gl::Target& Renderer::drawWorks(const Frame& frame, const Progress& progress) {
    for (;;) {
        try {
            if (frame.isPathTraced()) return drawPhoto(frame, progress);
            const bool filled = frame.filling && works_[*frame.filling].status() == Status::Ready;
            return filled ? drawFilling(frame, works_[*frame.filling], progress) : drawScene(frame, progress);
        } catch (const WorkStopped& stopped) {
            works_.fail(stopped.index, errors_.emplace_back(stopped.what()));
        }
    }
}

const gl::Target& Renderer::draw(const Frame& frame, const Progress& progress) {
    const gl::Target& scene = drawWorks(frame, progress);
    const gl::Target* effected = post_.draw(frame, scene, errors_);
    if (effected != nullptr) profiler_.lap("(effect)");
    const gl::Target& picture = effected != nullptr ? *effected : scene;
    const gl::Target* captioned = caption_.draw(frame, picture);
    if (captioned != nullptr) profiler_.lap("(caption)");
    return captioned != nullptr ? *captioned : picture;
}

const gl::Target& Renderer::drawScene(Frame frame, const Progress& progress) {
    // Cull: what is seen, and what lights or shades what is seen.
    VisibleSet visible(gallery_, frame);
    const bool loading =
        std::ranges::any_of(visible.seen, [&](size_t index) { return works_[index].status() == Status::Pending; });
    visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    occlusion_.update(frame);
    const std::vector<size_t> shown = inDrawOrder(frame, visible);

    // Update what has changed: the works' clocks, the shadow maps, the hall's light and the works' own caches.
    frame.camera.near = works_.follow(frame, visible);
    works_.keepHistoryOf(frame.isStill() ? std::vector<size_t>() : shown);
    stillness_.noteView(frame, works_.version());
    const LightList lights = shadows_.update(frame, visible, works_, hall_.meshes(), profiler_);
    FrameContext context{frame, visible, lights, hall_.meshes(), scratch_, progress};
    context.behind = hall_.update(frame, stillness_.viewChanged(), loading, lights);
    for (const size_t index : shown) {
        context.behind =
            std::max(context.behind, onBehalfOf(works_[index], [&] { return works_[index].update(context); }));
        profiler_.lap(works_[index].exhibit().name);
    }
    stillness_.noteChange(context.behind, shown);
    converged_ = frame.quality.rests && stillness_.converged();

    // Draw the layers: for each sample of a still, or once for a moving picture that has not come to rest.
    if (frame.isStill()) {
        return still_.draw(frame, gallery_.bloom, progress, [&](const SceneTarget& sample, bool tilesFollow) {
            context.tilesFollow = tilesFollow;
            visible.culler = {gallery_, sample.view.camera, frame.aspect(),
                              frame.beyond};  // from that point of the lens
            drawLayers(sample, shown, context);
        });
    }
    if (converged_) return scene_;
    scene_.resize(frame.size);
    const SceneTarget scene{
        .target = scene_, .view = View::of(frame), .displayColours = true, .smoothEdges = hall_.isKept()};
    drawLayers(scene, shown, context);
    occlusion_.query(scene, visible, works_, frame);
    bloom_.keepUp(scene, gallery_.bloom, frame.quality.rests && !stillness_.viewChanged());
    bloom_.overlay(scene);
    profiler_.lap("(bloom)");
    return scene_;
}

void Renderer::drawLayers(SceneTarget scene, const std::vector<size_t>& shown, const FrameContext& context) {
    const Frame& frame = context.frame;
    const bool hasMeshes = !context.meshes.empty();
    if (!hall_.isKept()) scene.target.clear();
    scene.blank = true;

    // A large opaque work hides more of the hall than the hall can hide of it, so it comes first.
    const auto inForeground = [&](size_t index) {
        constexpr float kLarge = 0.3F;
        const Work& work = works_[index];
        return hasMeshes && !hall_.isKept() && work.order(frame) == DrawOrder::Opaque &&
               screenCoverage(work.exhibit().box, frame.camera) > kLarge;
    };
    scene.hallFollows = true;
    for (const size_t index : shown) {
        if (inForeground(index)) drawWork(index, scene, context);
    }
    scene.hallFollows = false;

    hall_.draw(scene, frame, context.visible, context.lights);
    scene.blank = scene.blank && !hasMeshes;
    profiler_.lap("(hall)");

    for (const size_t index : shown) {
        if (inForeground(index) || works_[index].order(frame) != DrawOrder::Opaque) continue;
        works_[index].drawLayer(scene, context);
        profiler_.lap(works_[index].exhibit().name);
    }
    for (const size_t index : shown) {
        if (!inForeground(index)) drawWork(index, scene, context);
    }
    if (frame.viewMode != ViewMode::Boxes) return;
    for (const size_t index : context.visible.seen) drawBoxEdges(works_[index].exhibit().box, scene);
}

void Renderer::drawWork(size_t exhibit, SceneTarget& scene, const FrameContext& context) {
    works_[exhibit].draw(scene, context);
    scene.blank = false;
    profiler_.lap(works_[exhibit].exhibit().name);
}

/// The seen works that are not hidden. An outline blends with what is behind it, so the farthest come first.
std::vector<size_t> Renderer::inDrawOrder(const Frame& frame, const VisibleSet& visible) const {
    std::vector<size_t> shown;
    for (const DrawOrder order : {DrawOrder::Opaque, DrawOrder::SeeThrough, DrawOrder::OverAll}) {
        std::ranges::copy_if(std::views::reverse(visible.seen), std::back_inserter(shown), [&](size_t index) {
            return works_[index].order(frame) == order && !occlusion_.hides(works_[index]);
        });
    }
    return shown;
}

const gl::Target& Renderer::drawFilling(const Frame& frame, Work& work, const Progress& progress) {
    forgetHistory();
    work.follow(frame);
    const VisibleSet visible(gallery_, frame);
    converged_ = Change::None == onBehalfOf(work, [&] {
                     return work.update({frame, visible, shadows_.unshadowed({}), hall_.meshes(), scratch_, progress});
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
    hall_.signage().forget(works_[exhibit].id());
}

void Renderer::adopt(const std::set<scene::WorkId>& unchanged) {
    works_.adopt(unchanged);
    occlusion_ = {};
    shadows_.forget();
    hall_.meshes().forget();
    hall_.signage().forgetAll();
}

void Renderer::forgetHistory() {
    works_.keepHistoryOf({});
    stillness_ = {};
}

std::optional<scene::SdfSample> Renderer::sample(size_t exhibit, glm::vec3 point) {
    return works_[exhibit].status() == Status::Ready ? works_[exhibit].sample(point) : std::nullopt;
}

}  // namespace render
