// From a frame's plain values to its picture. The window, `render`, `bench` and the tests all call `Renderer::draw`.
#pragma once

#include "render/average_pass.hpp"
#include "render/develop_pass.hpp"
#include "render/history_pass.hpp"
#include "render/stage.hpp"
#include "render/window_pass.hpp"

namespace render {

class Renderer {
public:
    /// The gallery and the hall must outlive it. Every readable work starts as pending.
    Renderer(const scene::Gallery& gallery, const scene::Hall& hall);

    /// Draws the hall and the works that are ready.
    const gl::Target& draw(const Frame& frame, const Progress& progress = {});

    /// Makes a pending work ready or failed, by drawing it once offscreen: llvmpipe compiles at the first draw.
    void prepare(size_t exhibit, double time = 0);
    /// Frees what a work holds, until it is prepared again.
    void release(size_t exhibit);

    /// A scene::Probe.
    std::optional<scene::Footing> footing(size_t window, glm::vec3 point);

    Work& work(size_t exhibit) { return works_[exhibit]; }
    const std::vector<Work>& works() const { return works_; }
    /// True when the last frame was the one before it over again, and cost nothing.
    bool resting() const { return resting_; }
    void forgetHistory() { history_.forget(); }
    Stopwatch& stopwatch() { return stopwatch_; }
    /// The last shot, before developing.
    const gl::Target& lastShot() const { return buffer_.drawn; }

private:
    const gl::Target& drawLoneCanvas(const Frame& frame, const Progress& progress);
    const gl::Target& expose(const Shot& shot, const Cast& cast);
    void rehearse(Work& work, double time);

    const scene::Gallery& gallery_;
    std::vector<Work> works_;
    gl::Shapes shapes_;
    Stopwatch stopwatch_;
    SceneBuffer buffer_;
    Stage stage_;
    DevelopPass develop_;
    AveragePass average_;
    HistoryPass history_;
    gl::Target enlarged_{{{gl::Format::Bytes}}};
    FootingProbe probe_;
    bool resting_ = false;
    std::ptrdiff_t settled_ = 0;  // how many works were ready or failed at the last frame
};

}  // namespace render
