#include "player/works/canvas/canvas_picture.hpp"

#include "gl/caps.hpp"
#include "gl/driver.hpp"
#include "player/frame/visible_set.hpp"

namespace player {
namespace {

/// A buffer is emptied when its size changes, so on a wall it does not follow the visitor's distance.
constexpr int kHungBufferRows = 360;
constexpr float kMostRows = 2400;

double areaOf(glm::ivec2 size) { return static_cast<double>(size.x) * size.y; }

}  // namespace

void CanvasPicture::warmUp() {
    // Any draw at all costs something, and in a browser some milliseconds. A time stands out from that once it grows
    // with the size.
    constexpr double kLongEnough = 0.004, kTooLong = 0.1;  // seconds
    double before = kTooLong;
    const float aspect = work_.exhibit().source.aspect;
    for (int rows = 9; rows <= 288; rows *= 2) {
        const glm::ivec2 size = sizeWithRows(rows, 5.F / 3);
        passes_.resizeBuffers(size, aspect);
        double growing = 0;                                     // the seconds that grow with the size
        for (int step = rows == 9 ? 0 : 1; step < 2; ++step) {  // the first compiles
            pace_ = {};
            passes_.turnTo(passes_.hasHistory() ? step / kStepsPerSecond : work_.state().time, step);
            timer_.time(
                [&] {
                    if (passes_.hasHistory()) passes_.playBuffers();
                },
                [&](double seconds) {
                    pace_.noteSteps(1, areaOf(size), seconds);
                    growing = passes_.buffersFollowPicture() ? seconds : 0;
                });
            paint(size);
            timer_.wait();
            growing += pace_.secondsForPicture(areaOf(size));
        }
        if (growing > std::clamp(2.5 * std::exchange(before, growing), kLongEnough, kTooLong)) break;
    }
    pace_.settle();
}

float CanvasPicture::aspectFor(const Frame& frame) const {
    return fills(frame) ? frame.aspect() : work_.exhibit().source.aspect;
}

/// A hung canvas gets the next size of a ladder that covers its pixels. From afar it is larger, against shimmer.
glm::ivec2 CanvasPicture::sizeFor(const Frame& frame) const {
    if (fills(frame)) return frame.size;
    if (passes_.buffersFollowPicture()) return sizeWithRows(kHungBufferRows, aspectFor(frame));

    const float share = screenCoverage(work_.exhibit().box, frame.camera, frame.quality.exact ? 3.F : 1.5F);
    const float shown = static_cast<float>(frame.size.y) * share;
    const float wanted = frame.quality.exact ? std::max(1.5F * shown, 360.F) : std::max(shown, std::sqrt(240 * shown));
    float rows = 90;
    while (rows < std::min(wanted, kMostRows)) rows *= 1.26F;
    return sizeWithRows(static_cast<int>(rows), aspectFor(frame));
}

/// Each level costs a CPU a wait for its threads, so a moving picture gets only those that its farthest edge can use.
int CanvasPicture::levelsFor(const Frame& frame) const {
    if (frame.quality.detailedHall) return gl::kAllLevels;
    const core::Box& box = work_.exhibit().box;
    const glm::vec3 eye = glm::abs(box.toObject(frame.camera.eye));
    const float farthest = glm::length(eye + box.halfSize);
    const float facing = std::max(eye.z / farthest, 1e-3F);
    const float shown = static_cast<float>(frame.size.y) * facing * box.halfSize.y / (farthest * frame.camera.slope());
    return std::max(static_cast<int>(std::log2(static_cast<float>(picture_.size().y) / shown)), 0);
}

bool CanvasPicture::update(const Frame& frame, double allowance, const core::Progress& progress) {
    timer_.poll();
    const bool changed = repaint(frame, allowance, progress);
    if (!fills(frame) && levels_ < levelsFor(frame)) picture_[0].buildMipmaps(levels_ = levelsFor(frame));
    return changed;
}

bool CanvasPicture::repaint(const Frame& frame, double allowance, const core::Progress& progress) {
    glm::ivec2 wanted = sizeFor(frame);
    glm::ivec2 size = wanted;
    if (!frame.quality.exact) {
        if (!pace_.isDue(allowance) && shown_) return true;
        const bool bound = passes_.buffersFollowPicture();
        size = bound ? wanted = pace_.bufferSize(wanted, frame.quality.canvasSeconds)
                     : pace_.pictureSize(wanted, allowance);
    }

    Work::State state = work_.state();
    if (passes_.hasHistory() || !work_.animated()) state.time = 0;
    const bool stale = passes_.hasHistory() ? playSteps(frame, size, progress) : passes_.isUnsettled();
    if (!stale && state == shown_) {
        if (picture_.size() == wanted) return false;
        if (size != wanted) {
            refine(wanted, allowance);
            return true;
        }
    }
    if (!passes_.hasHistory()) passes_.turnTo(work_.state().time, stepAt(work_.state().time));
    shown_ = state;
    paint(size);
    return true;
}

bool CanvasPicture::playSteps(const Frame& frame, glm::ivec2 size, const core::Progress& progress) {
    const show::Tuning& tuning = work_.state().tuning;
    // A still owes nothing to the values that earlier frames had.
    const bool retuned = frame.quality.exact && shown_ && shown_->tuning != tuning;
    if (passes_.resizeBuffers(size, aspectFor(frame)) || !shown_ || retuned)
        clock_ = CanvasClock(work_.exhibit().source.period);
    const double time = std::max(frame.time + tuning.timeShift, 0.0);
    const auto [first, end] = frame.quality.exact ? clock_.reach(time) : clock_.chase(time, pace_.stepsAffordable());
    if (first >= end) return false;
    const auto play = [&, first = first, end = end] {
        for (int64_t step = first; step < end; ++step) {
            passes_.turnTo(static_cast<double>(step) / kStepsPerSecond, step,
                           static_cast<double>(end - 1 - step) / kStepsPerSecond);
            passes_.playBuffers();
            if (!frame.quality.exact || !progress || (step % 32 != 31 && step + 1 < end)) continue;
            gl::finish();
            progress(work_.exhibit().name, step + 1 - first, end - first);
        }
    };
    const int count = static_cast<int>(end - first);
    drawTimed(play, pace_.secondsForSteps(count), [this, size, count, still = frame.quality.exact](double seconds) {
        if (!still) pace_.noteSteps(count, areaOf(size), seconds);
    });
    return true;
}

/// Without a timer, timing waits for the GPU. So after the warm-up, most draws are taken to cost what is expected.
void CanvasPicture::drawTimed(const std::function<void()>& drawing, double expected,
                              const gl::GpuTimer::Report& report) {
    constexpr int kFirstTimed = 10, kTimedEvery = 32;
    if (gl::caps().timer != gl::Timer::None || pictures_ < kFirstTimed || pictures_ % kTimedEvery == 0) {
        timer_.time(drawing, report);
    } else {
        drawing();
        report(expected);
    }
}

void CanvasPicture::paint(glm::ivec2 size) {
    picture_.resize(size);
    finerRows_ = 0;
    drawTimed([&] { passes_.paint(picture_); }, pace_.secondsForPicture(areaOf(size)),
              [this, size](double seconds) { pace_.notePicture(areaOf(size), seconds); });
    levels_ = -1;
    ++pictures_;
}

void CanvasPicture::refine(glm::ivec2 size, double allowance) {
    if (finer_.resize(size)) finerRows_ = 0;
    const int end = std::min(finerRows_ + pace_.rowsAffordable(size.x, allowance), size.y);
    const gl::Rect strip{{0, finerRows_}, {size.x, end}};
    timer_.time([&] { passes_.paint(finer_, strip); },
                [this, strip](double seconds) { pace_.notePicture(strip.area(), seconds); });
    finerRows_ = end;
    if (end < size.y) return;
    picture_ = std::exchange(finer_, newPicture());
    levels_ = -1;
}

}  // namespace player
