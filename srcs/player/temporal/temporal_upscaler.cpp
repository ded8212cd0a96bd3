#include "player/temporal/temporal_upscaler.hpp"

#include "gl/caps.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

/// The map from a sample's fragment coordinates and its inverse depth, (x, y, 1 / metres, 1), to its point in the
/// world.
glm::dmat4 worldFromSample(const View& view) {
    const double slope = 2.0 * view.camera.slope() / view.pixels.y;
    const auto [scale, offset] = view.pixelFromSample();
    const glm::dvec2 corner =
        (glm::dvec2(offset) - glm::dvec2(view.pixels) / 2.0) * slope + glm::dvec2(view.camera.shift);
    const glm::dmat4 viewFromSample{
        {scale.x * slope, 0, 0, 0}, {0, scale.y * slope, 0, 0}, {0, 0, 0, 1}, {corner, -1, 0}};
    return view.camera.preciseWorldFromView() * viewFromSample;
}

/// Under a moving camera, history is too short to hold more than two or three texels for each ray along a side, and a
/// work that is animated or large gets the fewer. Under a standing camera, an animated work's history holds four.
float pixelsPerTexel(float pixelsPerRay, float area, bool moved, bool animated) {
    const float texelsPerRay = moved ? glm::mix(2.7F, 2.F, animated ? 1 : area) : 4;
    return moved || animated ? std::max(std::floor(pixelsPerRay / texelsPerRay + 0.3F), 1.F) : 1;
}

/// llvmpipe gives each tile of 64 by 64 samples to one core. A small work's rays get a margin on their left, which puts
/// their middle on the border between two tiles.
void shareBetweenTiles(gl::Rect& rays) {
    constexpr int kTile = 64;
    if (gl::caps().software && rays.size().x > kTile / 3) rays.low.x -= std::max(kTile - rays.size().x / 2, 0);
}

}  // namespace

LayerImage TemporalUpscaler::draw(const View& view, const ScreenRect& rect, const RayBudget::Share& share, bool rests,
                                  LayerScratch& scratch, const March& march) {
    const float pixelsPerRay = share.pixelsPerRay;
    const View& before = now_.texelView;
    const bool comparable = valid_ && view.pixels == before.pixels && view.mode == before.mode;
    const HistoryValidity change = std::max(std::exchange(change_, HistoryValidity::Valid),
                                            comparable ? HistoryValidity::Valid : HistoryValidity::Invalid);
    const bool moved = comparable && view.camera != before.camera;
    if (moved || change != HistoryValidity::Valid || std::exchange(pixelsPerRay_, pixelsPerRay) != pixelsPerRay)
        quietFrames_ = 0;
    driftingFrames_ = change == HistoryValidity::Relit ? kFramesToConverge / 2 : std::max(driftingFrames_ - 1, 0);

    if (!rests || quietFrames_ < kFramesToConverge) {
        // Fewer rays than `medium` has would come to rest with ragged outlines, so a work that stands gets more.
        const bool standing = quietFrames_ > kFramesToStand && driftingFrames_ == 0;
        const float spacing =
            standing ? std::clamp(kMedium.pixelsPerRay, pixelsPerRay / 2, pixelsPerRay) : pixelsPerRay;
        std::swap(now_, last_);
        View& texels = now_.texelView =
            view.respaced(pixelsPerTexel(spacing, rect.area(), moved, change >= HistoryValidity::Animated));
        texels.samples = texels.samplesIn(rect).intersection(texels.samples);
        View& rays = now_.rayView = view.respaced(spacing).jittered(frames_, kFramesToConverge);
        const float raysPerTexel = texels.spacing / spacing;
        rays.samples = gl::Rect{glm::floor(glm::vec2(texels.samples.low) * raysPerTexel),
                                glm::ceil(glm::vec2(texels.samples.high) * raysPerTexel)}
                           .grown(1);

        shareBetweenTiles(rays.samples);

        now_.texels.reserve(texels.size());
        now_.motionAndWeight.reserve(rays.size());
        if (!valid_) {
            last_ = {.texelView = texels, .rayView = rays};
            last_.texels.reserve(texels.size());
            last_.motionAndWeight.reserve(rays.size());
        }
        march(rays);
        HistoryBlend blend = blendFor(change, moved, share.turn.has_value());
        if (blend.rejects || !last_.weighed) blend.mostWeight = std::min(blend.mostWeight, meanWeight_);
        // The first dense rays all but replace the blur that the sparse ones have left.
        if (quietFrames_ == kFramesToStand + 1 && spacing < last_.rayView.spacing) blend.mostWeight = 0.1F;
        meanWeight_ = std::max(std::min(meanWeight_, blend.mostWeight), 0.4F) + raysPerTexel * raysPerTexel;
        reproject(blend, scratch);
        upscale(!blend.rejects, scratch);
        valid_ = true;
        wasMoving_ = moved;
        quietFrames_ = std::min(quietFrames_ + 1, kFramesToConverge);
        frames_ = (frames_ + 1) % 1024;
    }

    rect_ = rect;
    return layer();
}

LayerImage TemporalUpscaler::layer() const {
    const gl::Texture& light = now_.texels[0];
    light.sampleAs({now_.texelView.spacing > 1 ? gl::Filter::Linear : gl::Filter::Nearest});
    const float settled = std::min(static_cast<float>(quietFrames_ - 1) / 8, 1.F);
    return {light,
            now_.motionAndWeight[1],
            uvFromTexel(light) * now_.texelView.pixelFromSample().inverse(),
            uvFromTexel(now_.motionAndWeight[1]) * now_.rayView.pixelFromSample().inverse(),
            rect_,
            glm::mix(std::max(0.55F * now_.rayView.spacing, 1.F), 1.F, settled)};
}

std::optional<LayerImage> TemporalUpscaler::reuse(const View& view, const core::Box& box) const {
    const View& then = now_.texelView;
    if (!valid_ || change_ == HistoryValidity::Invalid || view.pixels != then.pixels || view.mode != then.mode)
        return std::nullopt;
    if (view.camera == then.camera) return layer();
    // The layer lacks what the edge of the picture has cut off, and shows the work from where the eye was.
    const ScreenRect from = then.screenRectOf(box), to = view.screenRectOf(box);
    const auto isWhole = [](const ScreenRect& rect) {
        return !rect.empty() && std::max({-rect.low.x, -rect.low.y, rect.high.x, rect.high.y}) < 1;
    };
    if (!isWhole(from) || !isWhole(to) ||
        glm::distance(view.camera.eye, then.camera.eye) > 0.012 * box.distanceTo(view.camera.eye))
        return std::nullopt;

    // A shift by whole pixels does not blur it.
    const glm::vec2 half = glm::vec2(view.pixels) / 2.F;
    const glm::vec2 shift = glm::round((to.low + to.high - from.low - from.high) / 2.F * half);
    LayerImage image = layer();
    image.lightFromPixel = image.lightFromPixel * Affine{.offset = -shift};
    image.depthFromPixel = image.depthFromPixel * Affine{.offset = -shift};
    image.rect = {rect_.low + shift / half, rect_.high + shift / half};
    return image;
}

/// Weights count rays that have landed on a texel's very middle. A minor work has so few rays that a short history
/// would look knitted, so it lags a little instead.
TemporalUpscaler::HistoryBlend TemporalUpscaler::blendFor(HistoryValidity change, bool moved, bool minor) const {
    if (change == HistoryValidity::Invalid) return {0, true};
    if (change == HistoryValidity::Animated)
        return moved ? HistoryBlend{0.6F, true} : minor ? HistoryBlend{8, true, 0.4F} : HistoryBlend{3, true, 0.15F};
    if (moved) return {1.6F, true};
    if (wasMoving_) return {0.4F, false};  // what was blurred by reprojection soon gives way
    return {driftingFrames_ > 0 && !minor ? 2.5F : 8, false};
}

void TemporalUpscaler::reproject(const HistoryBlend& blend, const LayerScratch& scratch) const {
    const View& rays = now_.rayView;
    const gl::Texture& history = last_.texels[0];
    const Affine lastFromPixel = last_.texelView.pixelFromSample().inverse();
    const Affine unmoved = Affine{glm::vec2(now_.texelView.spacing / last_.texelView.spacing)} *
                           now_.texelView.pixelFromSample().inverse() * rays.pixelFromSample();
    const Affine lastRayFromLast =
        uvFromTexel(last_.motionAndWeight[1]) * last_.rayView.pixelFromSample().inverse() * lastFromPixel.inverse();
    scratch.rays[0].sampleAs({gl::Filter::Nearest});
    history.sampleAs({gl::Filter::Nearest});
    gl::draw({now_.motionAndWeight, engineProgram("common/screen.vert", "temporal/reproject.frag")},
             gl::Uniforms{{"uLight", scratch.rays[0]},
                          {"uInverseDepth", scratch.rays[1]},
                          {"uHistory", history},
                          {"uLastInverseDepth", last_.motionAndWeight[1]},
                          {"uRayTexelSize", scratch.rays[0].texelSize()},
                          {"uRayCount", rays.size()},
                          {"uLastFromRay", glm::inverse(worldFromSample(last_.texelView)) * worldFromSample(rays)},
                          {"uUnmovedFromRay", unmoved.packed()},
                          {"uLastRayFromLast", lastRayFromLast.packed()},
                          {"uHistoryTexelSize", history.texelSize()},
                          {"uHistorySize", last_.texels.size()},
                          {"uMostWeight", blend.mostWeight},
                          {"uWeightWhenLagging", blend.weightWhenLagging},
                          {"uRejects", blend.rejects}});
}

/// A short history is always near its greatest weight, so only one that is converging keeps a weight for each texel.
void TemporalUpscaler::upscale(bool weighs, const LayerScratch& scratch) {
    const View& texels = now_.texelView;
    const gl::Texture& history = last_.texels[0];
    history.sampleAs({gl::Filter::Linear});
    // Dense rays need no interpolation, which saves three texels' reads.
    scratch.rays[0].sampleAs({now_.rayView.spacing > 2.6F * texels.spacing ? gl::Filter::Linear : gl::Filter::Nearest});
    // Between sparse rays, a narrow kernel would leave an animated work's texels stale, which shows as a stipple.
    const float texelsPerRay = now_.rayView.spacing / texels.spacing;
    const float kernel =
        weighs ? 1.0F
               : std::min(texels.camera == last_.texelView.camera ? 0.5F : 0.75F, 4 / (texelsPerRay * texelsPerRay));
    now_.weighed = weighs;
    const gl::Program& program =
        engineProgram("common/screen.vert", "temporal/upscale.frag", {weighs ? "WEIGHS" : "UNWEIGHED"});
    gl::draw(
        {now_.texels, program, {.firstOutputOnly = !weighs}},
        gl::Uniforms{{"uLight", scratch.rays[0]},
                     {"uMotionAndWeight", now_.motionAndWeight[0]},
                     {"uHistory", history},
                     {"uHistoryWeight", last_.texels[1]},
                     {"uRayFromTexel", (now_.rayView.pixelFromSample().inverse() * texels.pixelFromSample()).packed()},
                     {"uTexelsPerRay", texelsPerRay},
                     {"uLastFromTexel", texels.spacing / last_.texelView.spacing},
                     {"uLightTexelSize", scratch.rays[0].texelSize()},
                     {"uMotionAndWeightTexelSize", now_.motionAndWeight[0].texelSize()},
                     {"uHistoryTexelSize", history.texelSize()},
                     {"uHistorySize", last_.texels.size()},
                     {"uKernel", kernel},

                     {"uLeastWeight", last_.weighed ? 0 : 1e3F}});
}

}  // namespace player
