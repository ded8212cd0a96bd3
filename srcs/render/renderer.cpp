#include "render/renderer.hpp"

#include <algorithm>

#include "gl/context.hpp"

namespace render {

Renderer::Renderer(const scene::Gallery& gallery, const scene::Hall& hall)
    : gallery_(gallery), stage_(gallery, hall, works_, shapes_, stopwatch_), develop_(!gallery.solo) {
    works_.reserve(gallery.exhibits.size());
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) works_.emplace_back(gallery, i);
}

const gl::Target& Renderer::draw(const Frame& frame, const Progress& progress) {
    if (gallery_.solo && works_[0].kind() == glsl::Kind::Canvas && works_[0].status() == Status::Ready) {
        return drawLoneCanvas(frame, progress);
    }
    Cast cast(gallery_, frame);
    cast.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    Change change = stage_.set(frame, cast, progress);

    if (frame.samples > 0) {
        buffer_.resize(frame.size);
        for (int number = 0;; ++number) {
            const Shot shot(frame, buffer_, number);
            const gl::Target& mean = average_.add(shot, expose(shot, cast), shapes_);
            if (number + 1 == frame.samples) return mean;
        }
    }

    const auto settled = std::ssize(works_) - std::ranges::count(works_, Status::Pending, &Work::status);
    if (std::exchange(settled_, settled) != settled) change = Change::Sudden;
    history_.begin(frame, change);
    resting_ = frame.quality.rests && history_.converged();
    if (!resting_) {
        buffer_.resize(glm::ceil(glm::vec2(frame.size) / frame.quality.pixelsPerRay));
        const Shot shot(frame, buffer_, history_.shotNumber());
        const gl::Target& picture = expose(shot, cast);
        history_.add(shot, picture, shapes_);
        stopwatch_.lap("(history)");
        stage_.sharpenPanels(shot, picture);
        stopwatch_.lap("(panels)");
    }
    return history_.result();
}

const gl::Target& Renderer::drawLoneCanvas(const Frame& frame, const Progress& progress) {
    works_[0].follow(frame);
    Canvas& canvas = stage_.canvasOf(0);
    resting_ = !canvas.update(frame, 2 * frame.quality.canvasSeconds, progress);
    stopwatch_.lap(works_[0].exhibit().name);
    if (canvas.picture().size() == frame.size) return canvas.picture();
    enlarged_.resize(frame.size);
    canvas.picture().stretchTo(enlarged_);
    return enlarged_;
}

const gl::Target& Renderer::expose(const Shot& shot, const Cast& cast) {
    stage_.expose(shot, cast);
    const gl::Target& picture = develop_.draw(shot, shapes_);
    stopwatch_.lap("(develop)");
    return picture;
}

void Renderer::prepare(size_t exhibit, double time) {
    Work& work = works_[exhibit];
    if (work.status() != Status::Pending) return;
    try {
        rehearse(work, time);
        gl::finish();
        gl::checkErrors(work.exhibit().file);
        work.markReady();
    } catch (const base::Error& fault) {
        work.fail(fault.what());
        stage_.forget(exhibit);
    }
}

void Renderer::release(size_t exhibit) {
    works_[exhibit].release();
    stage_.forget(exhibit);
}

void Renderer::rehearse(Work& work, double time) {
    Frame frame = Frame::of(gallery_);
    frame.time = time;
    if (work.kind() == glsl::Kind::Canvas) {
        work.follow(frame);
        stage_.canvasOf(work.index()).rehearse();
        return;
    }
    // No side is a power of two, for which llvmpipe would compile other code than a real frame needs.
    frame.size = {60, 36};
    frame.samples = 1;
    frame.camera.eye = work.exhibit().viewpoint;
    frame.camera.lookAt(work.exhibit().focus);
    Cast cast(gallery_, frame);
    cast.seen = {work.index()};
    cast.keepOnly([&](size_t index) { return index == work.index(); });

    SceneBuffer buffer;
    buffer.resize(frame.size);
    const Shot shot(frame, buffer, 0);
    stage_.set(frame, cast, {});
    stage_.expose(shot, cast);
    if (work.exhibit().walkable()) {
        drawFarSide(shot, work, shapes_);
        probe_.at({}, work, shapes_);
    }
}

std::optional<scene::Footing> Renderer::footing(size_t window, glm::vec3 point) {
    if (works_[window].status() != Status::Ready) return std::nullopt;
    return probe_.at(point, works_[window], shapes_);
}

}  // namespace render
