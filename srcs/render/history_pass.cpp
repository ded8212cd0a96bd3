#include "render/history_pass.hpp"

#include <algorithm>

#include "gl/state.hpp"

namespace render {
namespace {

glm::dmat4 clipFromWorld(const scene::Camera& camera, float aspect) {
    return glm::dmat4(camera.clipFromView(aspect)) * glm::inverse(glm::dmat4(camera.worldFromView()));
}

}  // namespace

void HistoryPass::begin(const Frame& frame, Change works) {
    valid_ = valid_ && frame.view == view_ && frame.size == frameSize_;
    frameSize_ = frame.size;
    wasDisturbed_ = disturbed_;
    disturbed_ = frame.camera != camera_ || works == Change::Sudden;
    if (!valid_ || disturbed_ || works != Change::None || frame.quality != quality_) quietFrames_ = 0;
    if (!valid_) shots_ = 0;
    view_ = frame.view;
    quality_ = frame.quality;
}

/// Fewer rays than `medium` has would come to rest with ragged outlines. It takes at most three times as many.
float HistoryPass::pixelsPerRay() const {
    const float usual = quality_.pixelsPerRay;
    return standing() ? std::clamp(kMedium.pixelsPerRay, usual / 1.75F, usual) : usual;
}

/// Under a moving camera, history is too short to hold more than two pixels for each ray along a side. Under a still
/// one, beside an animated work, it holds four. To shrink it only a little would save less than enlarging costs.
float HistoryPass::shrinkage() const {
    const float wanted = quietFrames_ > 0 ? 1 : quality_.pixelsPerRay / (disturbed_ ? 2.F : 4.F);
    return wanted < 1.4F ? 1 : wanted;
}

void HistoryPass::add(const Shot& shot, glm::ivec2 size, const gl::Target& picture, const gl::Shapes& shapes) {
    std::swap(frames_[0], frames_[1]);
    frames_[0].resize(size);
    if (!valid_) frames_[1].resize(size);
    guide(shot, size, picture, shapes);

    frames_[0].bind();
    gl::apply({});
    blendProgram_.use()
        .set("uPicture", picture[0])
        .set("uMotion", guides_[0][0])
        .set("uHistory", frames_[1][0])
        .set("uJitter", shot.jitter)
        .set("uRaysPerPixel", glm::vec2(picture.size()) / glm::vec2(size))
        .set("uPixelsPerRay", glm::vec2(size) / glm::vec2(picture.size()))
        .set("uRaySize", 1.F / glm::vec2(picture.size()))
        .set("uPixelSize", 1.F / glm::vec2(size));
    shapes.screen();

    camera_ = shot.frame.camera;
    valid_ = true;
    quietFrames_ = std::min(quietFrames_ + 1, kConvergedAfter);
    shots_ = (shots_ + 1) % 1024;
}

/// What can be decided for a whole ray's worth of pixels is decided here, at the scene buffer's size.
void HistoryPass::guide(const Shot& shot, glm::ivec2 size, const gl::Target& picture, const gl::Shapes& shapes) {
    const float aspect = shot.frame.aspect();
    const glm::mat4 lastClipFromClip =
        clipFromWorld(camera_, aspect) * glm::inverse(clipFromWorld(shot.frame.camera, aspect));

    std::swap(guides_[0], guides_[1]);
    for (gl::Target& target : guides_) target.resize(picture.size());
    guides_[0].bind();
    gl::apply({});
    shot.describeTo(guideProgram_.use());
    guideProgram_.set("uPicture", picture[0])
        .set("uDepth", shot.buffer.drawn[1])
        .set("uLastMemory", guides_[1][1])
        .set("uHistory", frames_[1][0])
        .set("uLastNear", camera_.near)
        .set("uLastClipFromClip", lastClipFromClip)
        .set("uJitter", shot.jitter)
        .set("uFrameSize", glm::vec2(size))
        .set("uValid", valid_ ? 1 : 0)
        .set("uDisturbed", disturbed_ ? 1 : 0)
        .set("uSettling", wasDisturbed_ && !disturbed_ ? 1 : 0);
    shapes.screen();
}

}  // namespace render
