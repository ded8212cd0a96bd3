#include "render/renderer.hpp"

#include <algorithm>

#include "gl/context.hpp"
#include "gl/state.hpp"
#include "render/dive.hpp"
#include "render/rehearsal.hpp"

namespace render {
namespace {

glm::ivec2 fewer(glm::ivec2 pixels, float pixelsForEach) {
    return pixelsForEach == 1 ? pixels : offPowersOfTwo(glm::ceil(glm::vec2(pixels) / pixelsForEach));
}

}  // namespace

Renderer::Renderer(const scene::Gallery& gallery, const scene::Hall& hall)
    : gallery_(gallery), stage_(gallery, hall, works_, shapes_, stopwatch_), develop_(!gallery.solo) {
    works_.reserve(gallery.exhibits.size());
    for (size_t i = 0; i < gallery.exhibits.size(); ++i) works_.emplace_back(gallery, i);
}

const gl::Target& Renderer::draw(const Frame& frame, const Progress& progress) {
    const bool filled = frame.filling && works_[*frame.filling].status() == Status::Ready;
    const gl::Target& scene = filled ? drawLoneCanvas(frame, *frame.filling, progress) : drawScene(frame, progress);
    if (!frame.post) post_.forget();
    const gl::Target& picture = frame.post ? post_.draw(frame, scene, shapes_) : scene;
    if (frame.post) stopwatch_.lap("(effect)");
    if (!CaptionPass::shows(frame)) return picture;

    whole_.resize(frame.size);
    if (&picture != &whole_) picture.copyColourTo(whole_, {{}, frame.size});
    whole_.bind();
    caption_.draw(frame, shapes_);
    stopwatch_.lap("(caption)");
    return whole_;
}

const gl::Target& Renderer::drawScene(Frame frame, const Progress& progress) {
    Cast cast(gallery_, frame);
    cast.keepOnly([&](size_t index) { return works_[index].status() == Status::Ready; });
    const Change change = stage_.set(frame, cast, progress);
    frame.camera.near = measureDive(frame, cast, works_, probe_, shapes_);
    if (frame.samples == 0) return drawMoving(frame, cast, change);
    if (std::max(frame.size.x, frame.size.y) > frame.tileSide) return drawInTiles(frame, cast, progress);
    return drawTile(frame, cast, {{}, frame.size});
}

const gl::Target& Renderer::drawMoving(const Frame& frame, const Cast& cast, Change change) {
    const auto settled = std::ssize(works_) - std::ranges::count(works_, Status::Pending, &Work::status);
    if (std::exchange(settled_, settled) != settled) change = Change::Sudden;
    history_.begin(frame, change);
    converged_ = frame.quality.rests && history_.converged();
    if (converged_) return history_.result();

    buffer_.resize(fewer(frame.size, history_.pixelsPerRay()));
    const Shot shot(frame, buffer_, history_.shotNumber());
    const gl::Target& picture = expose(shot, cast);
    const glm::ivec2 size = fewer(frame.size, history_.shrinkage());
    history_.add(shot, size, picture, shapes_);
    const gl::Target& whole = size == frame.size ? history_.result() : enlarged(history_.result(), frame.size);
    stopwatch_.lap("(history)");
    stage_.sharpenPanels(shot, picture);
    stopwatch_.lap("(panels)");
    return whole;
}

/// The result is bound.
const gl::Target& Renderer::enlarged(const gl::Target& picture, glm::ivec2 size) {
    whole_.resize(size);
    whole_.bind();
    gl::apply({});
    enlarger_.use().set("uPicture", picture[0]).set("uHeight", 1.F);
    shapes_.quad();
    return whole_;
}

const gl::Target& Renderer::drawTile(const Frame& frame, const Cast& cast, const gl::Region& tile) {
    buffer_.resize(tile.high - tile.low);
    for (int number = 0;; ++number) {
        const Shot shot(frame, buffer_, number, tile);
        const gl::Target& mean = average_.add(shot, expose(shot, cast), shapes_);
        if (number + 1 == frame.samples) return mean;
    }
}

const gl::Target& Renderer::drawInTiles(const Frame& frame, const Cast& cast, const Progress& progress) {
    constexpr float kOverviewSide = 3072;
    const auto longest = static_cast<float>(std::max(frame.size.x, frame.size.y));
    buffer_.resize(glm::ceil(glm::vec2(frame.size) * std::min(kOverviewSide / longest, 1.F)));
    Shot overview(frame, buffer_, 0);
    overview.overview = true;
    expose(overview, cast);

    whole_.resize(frame.size);
    const int side = std::min(frame.tileSide, 2048);
    const glm::ivec2 count = (frame.size + side - 1) / side;
    const int tiles = count.x * count.y;
    for (int i = 0; i < tiles; ++i) {
        const glm::ivec2 low = side * glm::ivec2(i % count.x, i / count.x);
        const gl::Target& tile = drawTile(frame, cast, {low, glm::min(low + side, frame.size)});
        tile.copyColourTo(whole_, {{}, tile.size()}, low);
        gl::finish();
        if (progress) progress("tiles", i + 1, tiles);
    }
    return whole_;
}

const gl::Target& Renderer::drawLoneCanvas(const Frame& frame, size_t exhibit, const Progress& progress) {
    works_[exhibit].follow(frame);
    Canvas& canvas = stage_.canvasOf(exhibit);
    converged_ = !canvas.update(frame, 2 * frame.quality.canvasSeconds, progress);
    stopwatch_.lap(works_[exhibit].exhibit().name);
    history_.forget();
    return canvas.picture().size() == frame.size ? canvas.picture() : enlarged(canvas.picture(), frame.size);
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
        rehearse(work, time, gallery_, stage_, probe_, shapes_);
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

void Renderer::adopt(const std::vector<std::optional<size_t>>& before) {
    std::vector<Work> old = std::exchange(works_, {});
    for (size_t i = 0; i < before.size(); ++i) {
        const std::optional<size_t> from = before[i];
        works_.push_back(from ? std::move(old[*from]) : Work(gallery_, i));
        works_[i].moveTo(i);
    }
    stage_.adopt(before);
    settled_ = -1;
}

std::optional<scene::SdfSample> Renderer::sample(size_t exhibit, glm::vec3 point) {
    if (works_[exhibit].status() != Status::Ready) return std::nullopt;
    return probe_.at(point, works_[exhibit], shapes_);
}

}  // namespace render
