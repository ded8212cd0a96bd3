// Draws a frame from its plain values. The window, `render`, `bench` and the tests all call `Renderer::draw`.
#pragma once

#include "player/frame/scene_passes.hpp"
#include "player/post/caption_pass.hpp"
#include "player/post/post_pass.hpp"
#include "player/walk/visitor.hpp"

namespace player {

class Renderer {
public:
    /// The show must outlive it. Every readable work starts as pending.
    explicit Renderer(const show::Show& show) : show_(show), works_(show) {}

    /// Draws the hall and the works that are ready. A moving picture's frame waits for nothing on the GPU.
    const gl::Target& draw(const Frame& frame, const core::Progress& progress = {}) {
        return finish(frame, drawView(frame, progress));
    }
    /// The two steps of `draw`, for a caller that puts a picture together: the camera's view, and then the effect and
    /// the caption over it.
    const gl::Target& drawView(const Frame& asked, const core::Progress& progress);
    const gl::Target& finish(const Frame& frame, const gl::Target& view);

    /// What a path tracer needs of the rooms round the camera. No frame may be drawn while that is in use.
    SceneContents contentsOf(const Frame& frame, const core::Progress& progress);
    /// Adds bloom to a still's linear light that has come from elsewhere, and tone-maps it.
    const gl::Target& toneMap(const LinearPicture& linear, const Frame& frame) {
        return still_.toneMap(linear, frame, passes_->bloom());
    }
    /// Measures the distance fields round the frame's eye, and waits, so that `sample` can answer for it.
    void measureRound(Frame frame);
    /// Marks the work as failed, so that the frame can be drawn again without it.
    void stop(const WorkStopped& stopped) { works_.fail(stopped.index, errors_.emplace_back(stopped.what())); }

    /// The errors of the works and the effect that were stopped or drawn wrongly, since the last call.
    std::vector<std::string> takeErrors();

    /// Makes a pending work ready or failed, by warming it up. `dive` compiles the programs of its deep dive too.
    void prepare(size_t exhibit, double time = 0, bool dive = false);
    void fail(size_t exhibit, std::string error) { works_.fail(exhibit, std::move(error)); }
    /// Frees what a work holds, until it is prepared again.
    void release(size_t exhibit);
    /// Takes over a show that has been replaced. The works that are not unchanged start as pending.
    void adopt(const std::set<show::WorkId>& unchanged);

    /// An SdfQuery. It answers from what the last frames have measured round the eye.
    std::optional<SdfSample> sample(size_t exhibit, glm::dvec3 point);

    Work& work(size_t exhibit) { return works_[exhibit]; }
    const Works& works() const { return works_; }
    /// True when the last frame's scene was the one before it over again, and cost nothing.
    bool converged() const { return converged_; }
    /// True when the last frame was not a usual one of its quality, but cost nothing or had more rays.
    bool settling() const { return converged_ || passes_->scheduler().settling(); }
    /// True when the last frame was a standing visitor's, with a kept hall and more rays.
    bool standing() const { return passes_->scheduler().standing(); }
    /// Converged, and no effect moves over it.
    bool resting() const { return converged_ && !posts_[0].animated(); }
    void forgetHistory() { passes_->forgetHistory(); }
    Profiler& profiler() { return profiler_; }
    /// The last sample of the last still: its linear light and its depth.
    const gl::Target& lastSample() const { return still_.lastSample(); }

private:
    const gl::Target& drawFullscreenCanvas(const Frame& frame, Work& work, const core::Progress& progress);

    const show::Show& show_;
    Works works_;
    Profiler profiler_;
    LayerScratch scratch_;
    std::unique_ptr<ScenePasses> passes_ = std::make_unique<ScenePasses>(show_, works_, scratch_, profiler_);
    StillPass still_;
    std::array<PostPass, 2> posts_;  // by eye
    CaptionPass caption_;

    gl::Target enlarged_{{{gl::Format::Bgra8}}};
    std::vector<std::string> errors_;
    std::set<show::WorkId> namedForCutLoops_;
    bool converged_ = false;
};

}  // namespace player
