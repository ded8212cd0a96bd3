// The fixed list of passes. The window, `render`, `bench` and the tests all draw through `Renderer::draw`.
#pragma once

#include "render/average_pass.hpp"
#include "render/canvas.hpp"
#include "render/develop_pass.hpp"
#include "render/edge_pass.hpp"
#include "render/history_pass.hpp"
#include "render/mesh_pass.hpp"
#include "render/stopwatch.hpp"
#include "render/work.hpp"

namespace render {

class Renderer {
public:
    /// The gallery and the hall must outlive it. Every readable work starts as pending.
    Renderer(const scene::Gallery& gallery, const scene::Hall& hall);

    /// Draws the hall and the works that are ready.
    const gl::Target& draw(const Frame& frame);

    /// Makes a pending work ready or failed, by drawing it once offscreen: llvmpipe compiles at the first draw.
    void prepare(size_t exhibit);
    /// Prepares every pending work that the frame may show.
    void prepareFor(const Frame& frame);

    Work& work(size_t exhibit) { return works_[exhibit]; }
    const std::vector<Work>& works() const { return works_; }
    /// True when the last frame was the one before it over again, and cost nothing.
    bool resting() const { return resting_; }
    void forgetHistory() { history_.forget(); }
    Stopwatch& stopwatch() { return stopwatch_; }
    /// The last shot, before developing.
    const gl::Target& lastShot() const { return buffer_.drawn; }

private:
    std::vector<size_t> inSight(const Frame& frame) const;
    const gl::Target& expose(const Shot& shot, const std::vector<Work*>& works);
    void drawWorks(const Shot& shot, const std::vector<Work*>& works);

    const scene::Gallery& gallery_;
    std::vector<Work> works_;
    gl::Shapes shapes_;
    SceneBuffer buffer_;
    std::map<size_t, Canvas> canvases_;
    MeshPass meshes_;
    EdgePass edges_;
    DevelopPass develop_;
    AveragePass average_;
    HistoryPass history_;
    Stopwatch stopwatch_;
    bool resting_ = false;
    bool workAppeared_ = false;
};

}  // namespace render
