// A canvas's picture, kept up with the frames: at which size, and how often.
#pragma once

#include "player/works/canvas/canvas_clock.hpp"
#include "player/works/canvas/canvas_pace.hpp"
#include "player/works/canvas/canvas_passes.hpp"

namespace player {

class CanvasPicture {
public:
    CanvasPicture(const Work& work, CanvasPasses& passes)
        : work_(work), passes_(passes), clock_(work.exhibit().source.period) {}

    /// Draws it small, which compiles it and tells its cost.
    void warmUp();

    /// Brings the picture up to the frame's time, and to the size that the frame shows. In a moving picture it takes
    /// about `allowance` seconds a frame. True unless it is at rest.
    bool update(const Frame& frame, double allowance, const core::Progress& progress);

    const gl::Target& target() const { return picture_; }

private:
    bool fills(const Frame& frame) const { return frame.fullscreenCanvas == work_.index(); }
    glm::ivec2 sizeFor(const Frame& frame) const;
    float aspectFor(const Frame& frame) const;
    bool playSteps(const Frame& frame, glm::ivec2 size, const core::Progress& progress);
    bool repaint(const Frame& frame, double allowance, const core::Progress& progress);
    int levelsFor(const Frame& frame) const;
    void drawTimed(const std::function<void()>& drawing, double expected, const gl::GpuTimer::Report& report);
    void paint(glm::ivec2 size);
    void refine(glm::ivec2 size, double allowance);

    static gl::Target newPicture() { return gl::Target({{gl::Format::Rgba8, {gl::Filter::Mipmap}}}); }

    const Work& work_;
    CanvasPasses& passes_;
    CanvasClock clock_;
    CanvasPace pace_;
    gl::GpuTimer timer_;  // tells the pace what each draw took, a frame or two later
    int pictures_ = 0;    // that have been painted
    gl::Target picture_ = newPicture();
    std::optional<Work::State> shown_;
    gl::Target finer_ = newPicture();  // a heavy picture that stands still is drawn at full size, a strip a frame
    int finerRows_ = 0;
    int levels_ = -1;  // of its mipmaps, that are up to date
};

}  // namespace player
