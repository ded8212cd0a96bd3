#include "render/layer/temporal_upscaler.hpp"

#include <algorithm>

#include "gl/context.hpp"

namespace render {
namespace {

constexpr int kFramesToStand = 4;

struct ReprojectUniforms {
    gl::Sampler uLight, uInverseDepth, uHistory, uLastInverseDepth;
    glm::vec2 uRayTexelSize, uRayCount;
    glm::mat4 uLastFromRay;
    glm::vec4 uUnmovedFromRay, uLastRayFromLast;
    glm::vec2 uHistoryTexelSize, uHistorySize;
    float uMostWeight;
    int uRejects;
    GL_UNIFORMS(uLight, uInverseDepth, uHistory, uLastInverseDepth, uRayTexelSize, uRayCount, uLastFromRay,
                uUnmovedFromRay, uLastRayFromLast, uHistoryTexelSize, uHistorySize, uMostWeight, uRejects)
};

struct UpscaleUniforms {
    gl::Sampler uLight, uGuide, uHistory, uHistoryWeight;
    glm::vec4 uRayFromTexel;
    float uTexelsPerRay, uLastFromTexel;
    glm::vec2 uLightTexelSize, uGuideTexelSize, uHistoryTexelSize, uHistorySize;
    float uKernel, uLeastWeight;
    GL_UNIFORMS(uLight, uGuide, uHistory, uHistoryWeight, uRayFromTexel, uTexelsPerRay, uLastFromTexel, uLightTexelSize,
                uGuideTexelSize, uHistoryTexelSize, uHistorySize, uKernel, uLeastWeight)
};

/// From a sample's fragment coordinates and its inverse depth, (x, y, 1 / metres, 1), to its point in the world.
glm::dmat4 worldFromSample(const View& view) {
    const double slope = 2.0 * view.camera.slope() / view.pixels.y;
    const auto [scale, offset] = view.pixelFromSample();
    const glm::dvec2 corner =
        (glm::dvec2(offset) - glm::dvec2(view.pixels) / 2.0) * slope + glm::dvec2(view.camera.shift);
    const glm::dmat4 viewFromSample{
        {scale.x * slope, 0, 0, 0}, {0, scale.y * slope, 0, 0}, {0, 0, 0, 1}, {corner, -1, 0}};
    return view.camera.preciseWorldFromView() * viewFromSample;
}

/// Under a moving camera, history is too short to hold more than two texels for each ray along a side. Under a
/// standing one, an animated work's holds four.
float pixelsPerTexel(float pixelsPerRay, bool moved, bool animated) {
    return moved || animated ? std::max(std::floor(pixelsPerRay / (moved ? 2.F : 4.F) + 0.3F), 1.F) : 1;
}

/// llvmpipe gives each tile of 64 by 64 samples to one core. A small work's rays get a margin on their left, which puts
/// their middle on the border between two tiles.
void shareBetweenTiles(gl::Rect& rays) {
    constexpr int kTile = 64;
    if (gl::isSoftware() && rays.size().x > kTile / 3) rays.low.x -= std::max(kTile - rays.size().x / 2, 0);
}

}  // namespace

LayerImage TemporalUpscaler::draw(const View& view, const scene::ScreenRect& rect, float pixelsPerRay, bool rests,
                                  LayerScratch& scratch, const March& march) {
    const View& before = now_.texelView;
    const bool comparable = valid_ && view.pixels == before.pixels && view.mode == before.mode;
    const Change change = std::max(std::exchange(change_, Change::None), comparable ? Change::None : Change::Sudden);
    const bool moved = comparable && view.camera != before.camera;
    if (moved || change != Change::None || std::exchange(pixelsPerRay_, pixelsPerRay) != pixelsPerRay) quietFrames_ = 0;
    driftingFrames_ = change == Change::Slight ? kFramesToConverge / 2 : std::max(driftingFrames_ - 1, 0);

    if (!rests || quietFrames_ < kFramesToConverge) {
        // Fewer rays than `medium` has would come to rest with ragged outlines, so a work that stands gets more.
        const bool standing = quietFrames_ >= kFramesToStand && driftingFrames_ == 0;
        const float spacing =
            standing ? std::clamp(kMedium.pixelsPerRay, pixelsPerRay / 2, pixelsPerRay) : pixelsPerRay;
        std::swap(now_, last_);
        View& texels = now_.texelView = view.respaced(pixelsPerTexel(spacing, moved, change >= Change::Gradual));
        texels.samples = texels.samplesIn(rect).intersection(texels.samples);
        View& rays = now_.rayView = view.respaced(spacing).jittered(frames_, kFramesToConverge);
        const float raysPerTexel = texels.spacing / spacing;
        rays.samples = gl::Rect{glm::floor(glm::vec2(texels.samples.low) * raysPerTexel),
                                glm::ceil(glm::vec2(texels.samples.high) * raysPerTexel)}
                           .grown(1);

        shareBetweenTiles(rays.samples);

        now_.texels.reserve(texels.size());
        now_.guide.reserve(rays.size());
        if (!valid_) {
            last_ = {.texelView = texels, .rayView = rays};
            last_.texels.reserve(texels.size());
            last_.guide.reserve(rays.size());
        }
        march(rays);
        Trust trust = trustFor(change, moved);
        if (trust.rejects || !last_.weighed) trust.mostWeight = std::min(trust.mostWeight, meanWeight_);
        // The first dense rays all but replace the blur that the sparse ones have left.
        if (quietFrames_ == kFramesToStand && spacing < last_.rayView.spacing) trust.mostWeight = 0.1F;
        meanWeight_ = std::max(std::min(meanWeight_, trust.mostWeight), 0.4F) + raysPerTexel * raysPerTexel;
        reproject(trust, scratch);
        upscale(!trust.rejects, scratch);
        valid_ = true;
        wasMoving_ = moved;
        quietFrames_ = std::min(quietFrames_ + 1, kFramesToConverge);
        frames_ = (frames_ + 1) % 1024;
    }

    const gl::Texture& light = now_.texels[0];
    light.sampleAs({now_.texelView.spacing > 1 ? gl::Filter::Linear : gl::Filter::Nearest});
    const float settled = std::min(static_cast<float>(quietFrames_ - 1) / 8, 1.F);
    return {light,
            now_.guide[1],
            uvFromTexel(light) * now_.texelView.pixelFromSample().inverse(),
            uvFromTexel(now_.guide[1]) * now_.rayView.pixelFromSample().inverse(),
            rect,
            glm::mix(std::max(0.6F * now_.rayView.spacing, 1.F), 1.F, settled)};
}

/// Weights count rays that have landed on a texel's very middle.
TemporalUpscaler::Trust TemporalUpscaler::trustFor(Change change, bool moved) const {
    if (change == Change::Sudden) return {0, true};
    if (change == Change::Gradual || moved) return {0.9F, true};
    if (wasMoving_) return {0.4F, false};  // what was blurred by reprojection soon gives way
    return {driftingFrames_ > 0 ? 2.5F : 8, false};
}

void TemporalUpscaler::reproject(const Trust& trust, const LayerScratch& scratch) const {
    const View& rays = now_.rayView;
    const gl::Texture& history = last_.texels[0];
    const Affine lastFromPixel = last_.texelView.pixelFromSample().inverse();
    const Affine unmoved = Affine{glm::vec2(now_.texelView.spacing / last_.texelView.spacing)} *
                           now_.texelView.pixelFromSample().inverse() * rays.pixelFromSample();
    const Affine lastRayFromLast =
        uvFromTexel(last_.guide[1]) * last_.rayView.pixelFromSample().inverse() * lastFromPixel.inverse();
    scratch.rays[0].sampleAs({gl::Filter::Nearest});
    history.sampleAs({gl::Filter::Nearest});
    gl::draw({now_.guide, gl::engineProgram("common/screen.vert", "layer/reproject.frag")},
             ReprojectUniforms{scratch.rays[0], scratch.rays[1], history, last_.guide[1], scratch.rays[0].texelSize(),
                               rays.size(), glm::inverse(worldFromSample(last_.texelView)) * worldFromSample(rays),
                               unmoved.packed(), lastRayFromLast.packed(), history.texelSize(), last_.texels.size(),
                               trust.mostWeight, trust.rejects ? 1 : 0});
}

/// A short history is always near its greatest weight, so only one that is converging keeps a weight for each texel.
void TemporalUpscaler::upscale(bool weighs, const LayerScratch& scratch) {
    const View& texels = now_.texelView;
    const gl::Texture& history = last_.texels[0];
    history.sampleAs({gl::Filter::Linear});
    scratch.rays[0].sampleAs({gl::Filter::Linear});
    // Between sparse rays, a narrow kernel would leave an animated work's texels stale, which shows as a stipple.
    const float texelsPerRay = now_.rayView.spacing / texels.spacing;
    const float kernel = weighs ? 1.0F : std::min(0.75F, 4 / (texelsPerRay * texelsPerRay));
    now_.weighed = weighs;
    const gl::Program& program =
        gl::engineProgram("common/screen.vert", "layer/upscale.frag", {weighs ? "WEIGHS" : "UNWEIGHED"});
    gl::draw({now_.texels, program, {.firstOutputOnly = !weighs}},
             UpscaleUniforms{scratch.rays[0], now_.guide[0], history, last_.texels[1],
                             (now_.rayView.pixelFromSample().inverse() * texels.pixelFromSample()).packed(),
                             texelsPerRay, texels.spacing / last_.texelView.spacing, scratch.rays[0].texelSize(),
                             now_.guide[0].texelSize(), history.texelSize(), last_.texels.size(), kernel,
                             last_.weighed ? 0 : 1e3F});
}

}  // namespace render
