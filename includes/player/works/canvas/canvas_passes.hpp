// A canvas's passes and their buffers, drawn as their host draws them.
#pragma once

#include "player/works/canvas/canvas_buffer.hpp"
#include "player/works/canvas/canvas_media.hpp"
#include "player/works/canvas/host_uniforms.hpp"
#include "player/works/loop_counter.hpp"

namespace player {

class CanvasPasses {
public:
    explicit CanvasPasses(const Work& work);

    /// Compiled when first asked for.
    const gl::Program& program(size_t pass);
    /// The next three functions answer from the programs compiled so far.
    bool readsAny(std::initializer_list<show::Quantity> quantities) const;
    bool animated() const;
    bool listens() const;

    /// Whether a buffer may depend on its earlier steps, so that each step must be played. Otherwise `paint` draws the
    /// buffers.
    bool hasHistory() const;
    /// Whether it has a history, and a buffer of the picture's size, whatever that is.
    bool buffersFollowPicture() const;
    /// True when they are empty again.
    bool resizeBuffers(glm::ivec2 picture, float aspect);

    /// Moves to another moment, with the mouse and the keys as the work has them now. It lies `earlier`
    /// seconds before the frame, and hears the sound of then.
    void turnTo(double time, int64_t step, double earlier = 0);
    /// True while the present moment has a press in it, which the next one will not, or lacks a video's frame.
    bool isUnsettled() const { return pressed_ || (media_ && media_->isBehind()); }

    /// Draw the buffers, or the picture, at the present moment. Step 0 starts empty. An endless loop throws.
    void playBuffers(const std::optional<std::set<size_t>>& only = {});
    void paint(const gl::Target& picture, std::optional<gl::Rect> region = {});

    /// Gives a program of that pass all that the pass reads.
    void setUniforms(const gl::Program& program, const show::CanvasPass& pass, glm::ivec2 size);
    /// Sets only the pass's host uniforms and channels, at any moment.
    void setInputs(const gl::Program& program, const show::CanvasPass& pass, glm::ivec2 size, const Moment& moment);

    /// Told of each pass before it is drawn.
    std::function<void(size_t pass, glm::ivec2 size)> beforeDraw;
    /// Takes the place of channel 0, unless that is a buffer.
    const gl::Texture* input = nullptr;
    /// Shadertoy's. A trial makes do with less.
    int cubemapSide = 1024;

private:
    const show::CanvasPasses& passes() const { return work_.exhibit().source.passes; }
    glm::ivec2 sizeOf(const show::CanvasPass& buffer, glm::ivec2 picture, float aspect) const;
    bool isConstantCubemap(size_t pass);
    void draw(size_t pass, const gl::Target& into, std::optional<gl::Rect> region);
    CanvasMedia& media() { return media_ ? *media_ : media_.emplace(work_); }
    const gl::Texture& textureOf(const show::Channel& channel, double time);

    const Work& work_;
    std::map<size_t, gl::Program> programs_;
    std::map<size_t, LoopCounter> watchers_;  // for the passes whose loops may turn endless; they run before each draw
    std::vector<CanvasBuffer> buffers_;
    bool cubemapDrawn_ = false;
    int face_ = 0;
    std::optional<CanvasMedia> media_;  // made at the first draw, so that a pending canvas holds nothing of OpenGL's
    Moment moment_;
    double earlier_ = 0;
    bool pressed_ = false;
};

}  // namespace player
