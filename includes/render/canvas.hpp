// A canvas's passes, drawn offscreen as Shadertoy draws them.
#pragma once

#include <functional>

#include "gl/geometry.hpp"
#include "gl/target.hpp"
#include "render/canvas_clock.hpp"
#include "render/work.hpp"

namespace render {

/// Told how many of a long job's steps are done.
using Progress = std::function<void(const std::string& job, int64_t done, int64_t total)>;

class Canvas {
public:
    explicit Canvas(Work& work);

    /// Brings the picture up to the frame's time, and to the size that the frame shows. True when it changed.
    bool update(const Frame& frame, const gl::Shapes& shapes, const Progress& progress);
    const gl::Target& picture() const { return picture_; }

private:
    struct Moment {
        double time = 0;
        int64_t step = 0;
    };

    glm::ivec2 sizeFor(const Frame& frame) const;
    bool resizeBuffers(glm::ivec2 size);
    void play(int64_t step, const gl::Shapes& shapes);
    void draw(const glsl::CanvasPass& pass, const gl::Target& into, Moment moment, const gl::Shapes& shapes);
    const gl::Texture* textureOf(const glsl::Channel& channel);

    Work& work_;
    const std::vector<glsl::CanvasPass>& passes_;
    CanvasClock clock_;
    std::vector<std::array<gl::Target, 2>> buffers_;  // the finished picture first
    std::map<std::pair<std::filesystem::path, bool>, gl::Texture> images_;
    gl::Texture blank_;
    gl::Target picture_{{{gl::Format::Bytes, {gl::Filter::Mipmap}}}};
    Work::State shown_;
};

}  // namespace render
