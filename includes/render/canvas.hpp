// A canvas's picture, kept up with the frames: at which size, and how often.
#pragma once

#include "render/canvas_clock.hpp"
#include "render/canvas_pace.hpp"
#include "render/canvas_passes.hpp"

namespace render {

/// Told how many of a long job's steps are done.
using Progress = std::function<void(const std::string& job, int64_t done, int64_t total)>;

class Canvas {
public:
    Canvas(Work& work, const gl::Shapes& shapes);

    /// When the work has moved in memory.
    void attach(Work& work) {
        work_ = &work;
        passes_.attach(work);
    }

    /// Draws it small, which compiles it and tells its cost.
    void rehearse();

    /// Brings the picture up to the frame's time, and to the size that the frame shows. In a moving picture it takes
    /// about `allowance` seconds a frame. True unless it is at rest.
    bool update(const Frame& frame, double allowance, const Progress& progress);

    const gl::Target& picture() const { return picture_; }

private:
    bool fills(const Frame& frame) const { return frame.filling == work_->index(); }
    glm::ivec2 sizeFor(const Frame& frame) const;
    float aspectFor(const Frame& frame) const;
    bool playSteps(const Frame& frame, glm::ivec2 size, const Progress& progress);
    void paint(glm::ivec2 size);
    void refine(glm::ivec2 size, double allowance);

    static gl::Target newPicture() { return gl::Target({{gl::Format::Rgba8, {gl::Filter::Mipmap}}}); }

    Work* work_;
    CanvasPasses passes_;
    CanvasClock clock_;
    CanvasPace pace_;
    gl::Target picture_ = newPicture();
    std::optional<Work::State> shown_;
    gl::Target finer_ = newPicture();  // a heavy picture that stands still is drawn at full size, a strip a frame
    int finerRows_ = 0;
    bool filled_ = false;  // the frame, last time; on a wall it needs mipmaps
};

}  // namespace render
