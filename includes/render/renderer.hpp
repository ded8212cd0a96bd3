// From a frame's plain values to its picture. The window, `render`, `bench` and the tests all call `Renderer::draw`.
#pragma once

#include "render/layer/layer_scratch.hpp"
#include "render/lighting/shadow_maps.hpp"
#include "render/lighting/surveys.hpp"
#include "render/photo/path_tracer.hpp"
#include "render/post/caption_pass.hpp"
#include "render/post/composed_views.hpp"
#include "render/post/post_pass.hpp"
#include "render/post/still.hpp"
#include "render/raster/occlusion_culler.hpp"
#include "render/reflection/floor_reflection.hpp"
#include "render/reflection/mirrors.hpp"
#include "render/reflection/probes.hpp"
#include "render/stillness.hpp"

namespace render {

class Renderer {
public:
    /// The gallery and the hall must outlive it. Every readable work starts as pending.
    Renderer(const scene::Gallery& gallery, const scene::Hall& hall)
        : gallery_(gallery), works_(gallery), layers_(gallery, hall, works_, profiler_) {}

    /// Draws the hall and the works that are ready. A moving picture's frame waits for nothing on the GPU.
    const gl::Target& draw(const Frame& frame, const Progress& progress = {});

    /// Whether the path tracer can draw that view. Its rays are floats in the hall's space, too coarse for a deep dive.
    bool canTrace(Frame frame);
    /// A frame's photograph, for a caller that advances it and shows it meanwhile. No other frame may be drawn until
    /// it is done.
    std::unique_ptr<PathTracer> startPhoto(const Frame& frame, const Progress& progress);
    const gl::Target& develop(PathTracer& photo, bool last);

    /// Of the works and the effect that were stopped while drawing, since the last call.
    std::vector<std::string> takeErrors() { return std::exchange(errors_, {}); }

    /// Makes a pending work ready or failed, by warming it up.
    void prepare(size_t exhibit, double time = 0);
    void fail(size_t exhibit, std::string error) { works_.fail(exhibit, std::move(error)); }
    /// Frees what a work holds, until it is prepared again.
    void release(size_t exhibit);
    /// After the gallery and the hall have been replaced. The works that are not unchanged start as pending.
    void adopt(const std::set<scene::WorkId>& unchanged);

    /// A scene::Probe. It answers from what the last frames have measured round the eye.
    std::optional<scene::SdfSample> sample(size_t exhibit, glm::dvec3 point);

    Work& work(size_t exhibit) { return works_[exhibit]; }
    const Works& works() const { return works_; }
    /// True when the last frame's scene was the one before it over again, and cost nothing.
    bool converged() const { return converged_; }
    /// True when the last frame was not a usual one of its quality, but cost nothing or had more rays.
    bool settling() const { return converged_ || stillness_.settling(); }
    /// True when the last frame had the view of the one before, and so was cheaper than a moving one.
    bool standing() const { return !stillness_.viewChanged(); }
    /// Converged, and no effect moves over it.
    bool resting() const { return converged_ && !post_.animated(); }
    void forgetHistory();
    Profiler& profiler() { return profiler_; }
    /// The last sample of the last still: its linear light and its depth.
    const gl::Target& lastSample() const { return still_.lastSample(); }

private:
    const gl::Target& drawForOneEye(const Frame& frame, const Progress& progress);
    const gl::Target& drawWorks(const Frame& frame, const Progress& progress);
    const gl::Target& drawScene(Frame frame, const Progress& progress);
    const gl::Target& drawPhoto(const Frame& frame, const Progress& progress);
    Change updateReflections(const std::vector<size_t>& shown, const FrameContext& context, bool loading);
    void drawLayers(const SceneTarget& scene, const std::vector<size_t>& shown, const FrameContext& context);
    const gl::Target& drawFilling(const Frame& frame, Work& work, const Progress& progress);
    /// A work alone has bloom only if it glows.
    float bloom() const { return gallery_.hasHall() || !surveys_.glows().empty() ? gallery_.bloom : 0; }

    const scene::Gallery& gallery_;
    Works works_;
    Profiler profiler_;
    Stillness stillness_;
    OcclusionCuller occlusion_;
    ShadowMaps shadows_;
    Surveys surveys_;
    SceneLayers layers_;
    HallLayer hall_ = layers_.newHallLayer();
    Probes probes_;
    FloorReflection floor_{gallery_};
    Mirrors mirrors_{gallery_};
    LayerScratch scratch_;
    BloomPass bloom_;
    Still still_;
    ComposedViews composed_;
    PostPass post_;
    CaptionPass caption_;
    gl::Target scene_{{{gl::Format::Bgra8}, {gl::Format::Depth}}};
    gl::Target enlarged_{{{gl::Format::Bgra8}}};
    std::vector<std::string> errors_;
    bool converged_ = false;
};

}  // namespace render
