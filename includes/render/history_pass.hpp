// A moving picture: each shot is blended into the earlier frames, moved to where the camera now sees them.
#pragma once

#include "gl/geometry.hpp"
#include "render/shot.hpp"

namespace render {

class HistoryPass {
public:
    /// Notes what differs from the last frame. `works` is the greatest change of any work in sight.
    void begin(const Frame& frame, Change works);

    /// True when more shots would add nothing.
    bool converged() const { return quietFrames_ >= kConvergedAfter; }
    /// True from when the picture has stood for a few frames. Their rate no longer matters then.
    bool standing() const { return quietFrames_ >= 4; }
    /// Along each side, for the next shot.
    float pixelsPerRay() const;
    /// How much smaller than the frame the next result should be, along each side.
    float shrinkage() const;
    int shotNumber() const { return shots_; }

    /// `picture` is the developed shot. The result has that size, and stays bound.
    void add(const Shot& shot, glm::ivec2 size, const gl::Target& picture, const gl::Shapes& shapes);
    const gl::Target& result() const { return frames_[0]; }

    /// The next frame starts from its own shot alone.
    void forget() { valid_ = false; }

private:
    static constexpr int kConvergedAfter = 32;

    void guide(const Shot& shot, glm::ivec2 size, const gl::Target& picture, const gl::Shapes& shapes);

    static gl::Target newGuide() { return gl::Target({{gl::Format::Rgba16F}, {gl::Format::Rgba8}}); }
    static gl::Target newFrame() { return gl::Target({{gl::Format::Bgra8, {gl::Filter::Linear}}}); }

    gl::Program guideProgram_{"screen.vert", "guide.frag"};
    gl::Program blendProgram_{"screen.vert", "history.frag"};
    std::array<gl::Target, 2> guides_{newGuide(), newGuide()};  // the latest first
    std::array<gl::Target, 2> frames_{newFrame(), newFrame()};

    scene::Camera camera_;
    glm::ivec2 frameSize_{0};
    View view_ = View::Lit;
    Quality quality_;
    bool valid_ = false;
    bool disturbed_ = false;  ///< anything may differ anywhere
    bool wasDisturbed_ = false;
    int quietFrames_ = 0;
    int shots_ = 0;
};

}  // namespace render
