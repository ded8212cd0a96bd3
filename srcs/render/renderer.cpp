#include "render/renderer.hpp"

#include <algorithm>

#include "gl/context.hpp"
#include "render/solid_pass.hpp"

namespace render {

Renderer::Renderer(const scene::Gallery& gallery, const scene::Hall& hall) : gallery_(gallery), meshes_(gallery, hall) {
    works_.reserve(gallery.exhibits.size());
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) works_.emplace_back(gallery, i);
}

const gl::Target& Renderer::draw(const Frame& frame) {
    if (gallery_.solo && works_[0].kind() == glsl::Kind::Canvas) {
        works_[0].follow(frame);
        Canvas& canvas = canvases_.try_emplace(0, works_[0]).first->second;
        resting_ = !canvas.update(frame, frame.size, shapes_, {});
        return canvas.picture();
    }
    std::vector<Work*> works;
    Change change = std::exchange(workAppeared_, false) ? Change::Sudden : Change::None;
    for (const size_t index : inSight(frame)) {
        if (works_[index].status() != Status::Ready) continue;
        works.push_back(&works_[index]);
        works.back()->follow(frame);
        change = std::max(change, works.back()->change());
    }

    if (frame.samples > 0) {
        buffer_.resize(frame.size);
        for (int number = 0;; ++number) {
            const Shot shot(frame, buffer_, number);
            const gl::Target& mean = average_.add(shot, expose(shot, works), shapes_);
            if (number + 1 == frame.samples) return mean;
        }
    }

    history_.begin(frame, change);
    resting_ = frame.quality.rests && history_.converged();
    if (!resting_) {
        buffer_.resize(glm::ceil(glm::vec2(frame.size) / frame.quality.pixelsPerRay));
        const Shot shot(frame, buffer_, history_.shotNumber());
        history_.add(shot, expose(shot, works), shapes_);
        stopwatch_.lap("(history)");
    }
    return history_.result();
}

/// The nearest first.
std::vector<size_t> Renderer::inSight(const Frame& frame) const {
    const glm::mat4 clipFromWorld =
        frame.camera.clipFromView(frame.aspect()) * glm::inverse(frame.camera.worldFromView());
    std::vector<size_t> found;
    for (size_t i = 0; i < works_.size(); ++i) {
        const scene::Box& box = gallery_.exhibits[i].box;
        if (box.own().mayShow(clipFromWorld * box.worldFromObject())) found.push_back(i);
    }
    std::ranges::stable_sort(found, {},
                             [&](size_t i) { return gallery_.exhibits[i].box.distanceTo(frame.camera.eye); });
    return found;
}

const gl::Target& Renderer::expose(const Shot& shot, const std::vector<Work*>& works) {
    shot.buffer.drawn.clear();
    meshes_.draw(shot);
    stopwatch_.lap("(hall)");
    drawWorks(shot, works);
    const gl::Target& picture = develop_.draw(shot, shapes_);
    stopwatch_.lap("(develop)");
    return picture;
}

void Renderer::drawWorks(const Shot& shot, const std::vector<Work*>& works) {
    for (Work* work : works) {
        shot.buffer.drawn.copyDepthTo(shot.buffer.depthSoFar);
        drawSolid(shot, *work, shapes_);
        if (shot.frame.view == View::Boxes) edges_.draw(shot, work->exhibit().box, shapes_);
        stopwatch_.lap(work->exhibit().name);
    }
}

void Renderer::prepare(size_t exhibit) {
    Work& work = works_[exhibit];
    if (work.status() != Status::Pending) return;

    // No side is a power of two, for which llvmpipe would compile other code than a real frame needs.
    Frame frame{.size = {60, 36}, .camera = {.eye = work.exhibit().viewpoint}};
    frame.camera.lookAt(work.exhibit().focus);
    SceneBuffer buffer;
    buffer.resize(frame.size);
    try {
        if (work.kind() == glsl::Kind::Canvas) {
            Canvas(work).update(frame, frame.size, shapes_, {});
        } else {
            drawWorks(Shot(frame, buffer, 0), {&work});
        }
        gl::finish();
        work.markReady();
        workAppeared_ = true;
    } catch (const base::Error& fault) {
        work.fail(fault.what());
    }
}

void Renderer::prepareFor(const Frame& frame) {
    for (const size_t index : inSight(frame)) prepare(index);
}

}  // namespace render
