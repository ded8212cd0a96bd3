#include "player/post/still_pass.hpp"

#include "gl/driver.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

/// Vogel's spiral spreads any number of points evenly over the unit disc.
glm::vec2 onLens(int number, int count) {
    constexpr double kGoldenAngle = 2.399963229728653;
    const double radius = count > 1 ? std::sqrt((number + 0.5) / count) : 0;
    return radius * glm::dvec2(std::cos(kGoldenAngle * number), std::sin(kGoldenAngle * number));
}

}  // namespace

const gl::Target& StillPass::draw(const Frame& frame, float bloom, const core::Progress& progress,
                                  const DrawSample& drawSample) {
    if (std::max(frame.size.x, frame.size.y) > frame.tileSide) return drawInTiles(frame, bloom, progress, drawSample);
    return toneMap(mean(View::of(frame), frame, drawSample), frame, bloom);
}

const gl::Target& StillPass::toneMap(const LinearPicture& linear, const Frame& frame, float bloom) {
    const View view = View::of(frame);
    bloom_.gather({linear.light, view}, bloom);
    return toneMap_.draw(linear, view, frame.output, bloom_.uniforms());
}

const gl::Target& StillPass::toneMapCanvas(const gl::Texture& picture, const Frame& frame) {
    sample_.resize(frame.size);
    gl::draw({sample_, engineProgram("common/screen.vert", "post/canvas_light.frag")},
             gl::Uniforms{{"uSource", picture}});
    Frame opaque = frame;
    opaque.output.transparent = false;
    return toneMap({sample_, picture}, opaque, 0);
}

LinearPicture StillPass::mean(const View& view, const Frame& frame, const DrawSample& drawSample) {
    sample_.resize(view.size());
    sum_.resize(view.size());
    coverage_.resize(frame.output.transparent ? view.size() : glm::ivec2(1));
    sum_.clear();
    coverage_.clear();
    const auto add = [&](const gl::Target& into, const char* pass, const auto&... more) {
        gl::draw({into, engineProgram("common/screen.vert", pass), {.blend = gl::Blend::Add}},
                 gl::Uniforms{{"uScene", sample_[0]}, {"uShare", 1 / static_cast<float>(frame.samples)}}, more...);
    };
    for (int number = 0; number < frame.samples; ++number) {
        View sample = view.jittered(number, frame.samples);
        sample.camera =
            view.camera.throughLens(frame.lens.aperture / 2 * onLens(number, frame.samples), frame.lens.focus);
        drawSample({sample_, sample}, view.size() == frame.size ? Tiling::None : Tiling::Tile);
        add(sum_, "post/accumulate.frag");
        if (frame.output.transparent)
            add(coverage_, "post/coverage.frag", gl::Uniforms{{"uSceneDepth", sample_.depth()}});
    }
    return {sum_, coverage_[0]};
}

/// Bloom and glass need what lies outside a tile, and take it from an overview of the whole picture.
const gl::Target& StillPass::drawInTiles(const Frame& frame, float bloom, const core::Progress& progress,
                                         const DrawSample& drawSample) {
    constexpr float kOverviewSide = 3072;
    const auto longest = static_cast<float>(std::max(frame.size.x, frame.size.y));
    const View overview = View::of(frame).respaced(std::max(longest / kOverviewSide, 1.F));
    sample_.resize(overview.size());
    drawSample({sample_, overview}, Tiling::Overview);
    bloom_.gather({sample_, overview}, bloom);

    ToneMapPass::fit(whole_, frame.size, frame.output);
    const int side = std::min(frame.tileSide, 2048);
    const glm::ivec2 count = (frame.size + side - 1) / side;
    const int tiles = count.x * count.y;
    for (int i = 0; i < tiles; ++i) {
        const glm::ivec2 low = side * glm::ivec2(i % count.x, i / count.x);
        View view = View::of(frame);
        view.samples = {low, glm::min(low + side, frame.size)};
        const gl::Target& tile = toneMap_.draw(mean(view, frame, drawSample), view, frame.output, bloom_.uniforms());
        tile.copyColourTo(whole_, tile.rect(), low);
        gl::finish();
        if (progress) progress("tiles", i + 1, tiles);
    }
    return whole_;
}

}  // namespace player
