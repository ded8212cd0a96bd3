#include "player/frame/renderer.hpp"

#include "gl/driver.hpp"
#include "player/frame/image_passes.hpp"
#include "player/works/abilities.hpp"

namespace player {

namespace {

Frame atItsQuality(Frame frame) {
    if (frame.isStill()) frame.quality = kStill;
    return frame;
}

}  // namespace

/// If the loop guard stops a work, this marks it failed and draws again without it.
const gl::Target& Renderer::drawView(const Frame& asked, const core::Progress& progress) {
    const Frame frame = atItsQuality(asked);
    for (;;) {
        try {
            const std::optional<size_t> canvas = frame.fullscreenCanvas;
            if (canvas && works_[*canvas].status() == Status::Ready)
                return drawFullscreenCanvas(frame, works_[*canvas], progress);
            const gl::Target& picture = passes_->draw(frame, still_, progress);
            converged_ = passes_->converged();
            return picture;
        } catch (const WorkStopped& stopped) {
            stop(stopped);
        }
    }
}

const gl::Target& Renderer::finish(const Frame& frame, const gl::Target& view) {
    const gl::Target* effected = posts_.at(frame.eye).draw(atItsQuality(frame), view, errors_);
    if (effected != nullptr) profiler_.lap("(effect)");
    const gl::Target& picture = effected != nullptr ? *effected : view;
    const gl::Target* captioned = caption_.draw(frame, picture);
    if (captioned != nullptr) profiler_.lap("(caption)");
    return captioned != nullptr ? *captioned : picture;
}

const gl::Target& Renderer::drawFullscreenCanvas(const Frame& frame, Work& work, const core::Progress& progress) {
    converged_ = passes_->updateAlone(work, frame, progress);
    profiler_.lap(work.exhibit().name);
    const gl::Target& picture = work.as<FlatWork>()->picture();
    if (frame.output.exposure != 0 || frame.output.encoding == Encoding::Radiance)
        return still_.toneMapCanvas(picture[0], frame);
    if (picture.size() == frame.size) return picture;
    enlarged_.resize(frame.size);
    picture[0].sampleAs({gl::Filter::Linear});
    paste(picture[0], enlarged_);
    return enlarged_;
}

void Renderer::measureRound(Frame frame) {
    frame.quality = kStill;
    VisibleSet visible(show_, frame);
    visible.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    works_.follow(frame, visible);
}

SceneContents Renderer::contentsOf(const Frame& frame, const core::Progress& progress) {
    converged_ = false;
    return passes_->contentsOf(atItsQuality(frame), progress);
}

void Renderer::prepare(size_t exhibit, double time, bool dive) {
    Work& work = works_[exhibit];
    if (work.status() != Status::Pending) return;
    try {
        passes_->prepare(work, time, dive);
        gl::finish();
        gl::checkErrors(work.exhibit().file);
        works_.markReady(exhibit);
    } catch (const core::Error& fault) {
        works_.fail(exhibit, fault.what());
    }
}

std::vector<std::string> Renderer::takeErrors() {
    for (const Work& work : works_.all()) {
        if (work.hasCutLoops() && namedForCutLoops_.insert(work.id()).second)
            errors_.push_back(core::describe({work.exhibit().file}, "error", kLoopsCutShort));
    }
    return std::exchange(errors_, {});
}

void Renderer::release(size_t exhibit) {
    works_.release(exhibit);
    passes_->signage().forget(works_[exhibit].id());
}

void Renderer::adopt(const std::set<show::WorkId>& unchanged) {
    works_.adopt(unchanged);
    std::erase_if(namedForCutLoops_, [&](const show::WorkId& id) { return !unchanged.contains(id); });
    passes_ = std::make_unique<ScenePasses>(show_, works_, scratch_, profiler_);
}

std::optional<SdfSample> Renderer::sample(size_t exhibit, glm::dvec3 point) {
    auto* field = works_[exhibit].as<FieldWork>();
    return field != nullptr && works_[exhibit].status() == Status::Ready ? field->sample(point) : std::nullopt;
}

}  // namespace player
