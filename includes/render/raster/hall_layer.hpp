// The hall with its furniture and lettering, at full size. While the camera moves it is drawn straight into the scene.
// While the camera stands it is multisampled once and kept, and only the rectangles where a light changes are redrawn.
#pragma once

#include "render/raster/mesh_pass.hpp"
#include "render/raster/signage.hpp"

namespace render {

class HallLayer {
public:
    HallLayer(const scene::Gallery& gallery, const scene::Hall& hall, const Works& works)
        : gallery_(gallery), works_(works), meshes_(gallery, hall), signage_(hall) {}

    /// Once a frame, before `draw`. `viewChanged` says that the last frame's picture of the hall is of no use. While
    /// works in view are still to come, `loading`, the processor is better spent on them than on multisampling.
    Change update(const Frame& frame, bool viewChanged, bool loading, const LightList& lights);
    /// Whether this frame's hall comes from the kept picture, which replaces all that the scene holds.
    bool isKept() const { return kept_; }
    void draw(const SceneTarget& scene, const Frame& frame, const VisibleSet& visible, const LightList& lights);

    MeshPass& meshes() { return meshes_; }
    Signage& signage() { return signage_; }

private:
    struct KnownLight {
        std::tuple<glm::vec3, uint64_t, uint64_t> stamp;
        gl::Rect rect;  ///< of the kept picture, that it or its lamp falls on
    };

    void rasterise(const SceneTarget& scene, const Frame& frame, const VisibleSet& visible, const LightList& lights,
                   std::optional<gl::Rect> scissor);
    gl::Rect rectLitBy(const Light& light, const View& view);

    const scene::Gallery& gallery_;
    const Works& works_;
    MeshPass meshes_;
    Signage signage_;

    std::map<scene::WorkId, KnownLight> lights_;
    int standingFrames_ = 0;
    bool kept_ = false;
    bool detailed_ = false;
    bool needsDraft_ = false;      // the kept picture is first drawn with one sample, so that it is whole at once
    std::vector<gl::Rect> dirty_;  // to be multisampled in this frame
    int rowsMultisampled_ = 0;
    gl::Target picture_{{{gl::Format::Bgra8}, {gl::Format::Depth}}};
    gl::Target multisampled_{{{gl::Format::Rgba16F, {}, 4}, {gl::Format::Depth, {}, 4}}};
};

}  // namespace render
