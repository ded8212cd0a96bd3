// From a frame's plain values to its picture. The window, `render`, `bench` and the tests all call `Renderer::draw`.
#pragma once

#include "render/average_pass.hpp"
#include "render/caption_pass.hpp"
#include "render/develop_pass.hpp"
#include "render/footing_probe.hpp"
#include "render/history_pass.hpp"
#include "render/post_pass.hpp"
#include "render/stage.hpp"

namespace render {

class Renderer {
public:
    /// The gallery and the hall must outlive it. Every readable work starts as pending.
    Renderer(const scene::Gallery& gallery, const scene::Hall& hall);

    /// Draws the hall and the works that are ready.
    const gl::Target& draw(const Frame& frame, const Progress& progress = {});

    /// Makes a pending work ready or failed, by its rehearsal.
    void prepare(size_t exhibit, double time = 0);
    /// Frees what a work holds, until it is prepared again.
    void release(size_t exhibit);
    /// After the gallery and the hall have been replaced. `before` gives the old index of each work that has stayed
    /// the same; the others start as pending.
    void adopt(const std::vector<std::optional<size_t>>& before);

    /// A scene::Probe.
    std::optional<scene::SdfSample> sample(size_t exhibit, glm::vec3 point);

    Work& work(size_t exhibit) { return works_[exhibit]; }
    const std::vector<Work>& works() const { return works_; }
    /// True when the last frame's scene was the one before it over again, and cost nothing.
    bool converged() const { return converged_; }
    /// True when the last frame was not a usual one of its quality, but cost nothing or had more rays.
    bool settling() const { return converged_ || history_.standing(); }
    /// Converged, and no effect moves over it.
    bool resting() const { return converged_ && !post_.animated(); }
    void forgetHistory() { history_.forget(); }
    Stopwatch& stopwatch() { return stopwatch_; }
    /// The last shot, before developing.
    const gl::Target& lastShot() const { return buffer_.drawn; }

private:
    const gl::Target& drawScene(Frame frame, const Progress& progress);
    const gl::Target& drawLoneCanvas(const Frame& frame, size_t exhibit, const Progress& progress);
    const gl::Target& drawMoving(const Frame& frame, const Cast& cast, Change change);
    const gl::Target& drawTile(const Frame& frame, const Cast& cast, const gl::Region& tile);
    const gl::Target& drawInTiles(const Frame& frame, const Cast& cast, const Progress& progress);
    const gl::Target& enlarged(const gl::Target& picture, glm::ivec2 size);
    const gl::Target& expose(const Shot& shot, const Cast& cast);

    const scene::Gallery& gallery_;
    std::vector<Work> works_;
    gl::Shapes shapes_;
    Stopwatch stopwatch_;
    SceneBuffer buffer_;
    Stage stage_;
    DevelopPass develop_;
    AveragePass average_;
    HistoryPass history_;
    PostPass post_;
    CaptionPass caption_;
    gl::Program enlarger_{"paste.vert", "paste.frag"};
    gl::Target whole_{{{gl::Format::Bgra8}}};  // enlarged, captioned, or put together from tiles
    FootingProbe probe_;
    bool converged_ = false;
    std::ptrdiff_t settled_ = 0;  // how many works were ready or failed at the last frame
};

}  // namespace render
