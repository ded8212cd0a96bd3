#include "render/post/still.hpp"

#include "gl/context.hpp"

namespace render {

const gl::Target& Still::draw(const Frame& frame, float bloom, const Progress& progress, const DrawSample& drawSample) {
    if (std::max(frame.size.x, frame.size.y) > frame.tileSide) return drawInTiles(frame, bloom, progress, drawSample);
    const View view = View::of(frame);
    const gl::Target& light = mean(view, frame.samples, drawSample);
    bloom_.gather({light, view}, bloom);
    return toneMap_.draw(light, view, bloom_.uniforms());
}

const gl::Target& Still::mean(const View& view, int samples, const DrawSample& drawSample) {
    sample_.resize(view.size());
    for (int number = 0;; ++number) {
        drawSample({sample_, view.jittered(number, samples)}, false);
        const gl::Target& sum = accumulation_.add(sample_, number, samples);
        if (number + 1 == samples) return sum;
    }
}

/// Bloom and glass need what lies outside a tile, and take it from an overview of the whole picture.
const gl::Target& Still::drawInTiles(const Frame& frame, float bloom, const Progress& progress,
                                     const DrawSample& drawSample) {
    constexpr float kOverviewSide = 3072;
    const auto longest = static_cast<float>(std::max(frame.size.x, frame.size.y));
    const View overview = View::of(frame).respaced(std::max(longest / kOverviewSide, 1.F));
    sample_.resize(overview.size());
    drawSample({sample_, overview}, true);
    bloom_.gather({sample_, overview}, bloom);

    whole_.resize(frame.size);
    const int side = std::min(frame.tileSide, 2048);
    const glm::ivec2 count = (frame.size + side - 1) / side;
    const int tiles = count.x * count.y;
    for (int i = 0; i < tiles; ++i) {
        const glm::ivec2 low = side * glm::ivec2(i % count.x, i / count.x);
        View view = View::of(frame);
        view.samples = {low, glm::min(low + side, frame.size)};
        const gl::Target& tile = toneMap_.draw(mean(view, frame.samples, drawSample), view, bloom_.uniforms());
        tile.copyColourTo(whole_, tile.rect(), low);
        gl::finish();
        if (progress) progress("tiles", i + 1, tiles);
    }
    return whole_;
}

}  // namespace render
