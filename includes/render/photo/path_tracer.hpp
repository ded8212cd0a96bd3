// A photograph in the making: path tracing from the camera, tile by tile, and light tracing for the spotlights'
// caustics.
#pragma once

#include "render/photo/photo_lights.hpp"
#include "render/photo/wavefront.hpp"

namespace render {

class PathTracer {
public:
    /// It keeps its own copy of the scene's frame. The works must stay as they are until it is done.
    PathTracer(const PhotoScene& scene, MeshStore& store);
    PathTracer(const PathTracer&) = delete;
    PathTracer& operator=(const PathTracer&) = delete;
    ~PathTracer() = default;

    /// Traces one wave.
    void advance();
    bool isFinished() const { return !cameraPaths_ && (!lightPaths_ || lightPaths_->isFinished()); }
    /// From 0 to 1.
    double shareDone() const;

    const Frame& frame() const { return frame_; }
    /// The linear light so far, denoised if the frame asks for that and `last` is set.
    const gl::Target& light(bool last);
    /// As of the last call of `light`.
    const gl::Texture& coverage() const { return cameraLight_[1]; }

private:
    void startTile();
    void setPathUniforms(const gl::Program& program, const Wavefront& paths, glm::ivec2 firstLane, int inLane) const;
    void advanceCameraPaths(Wavefront& paths);
    void advanceLightPaths(Wavefront& paths);
    void resolveTile(const Wavefront& paths);

    Frame frame_;
    Photo photo_;
    PhotoScene scene_;
    PhotoMeshes meshes_;
    PhotoLights lights_;
    gl::Target albedoTable_{{{gl::Format::Rgba32F, {gl::Filter::Linear}}}};
    gl::Rect tile_;
    std::optional<Wavefront> cameraPaths_, lightPaths_;
    int lightPathsInLane_ = 0;
    gl::Target cameraLight_{{{gl::Format::Rgba32F}, {gl::Format::R32F}}};
    gl::Target splats_{{{gl::Format::Rgba32F}}};
    gl::Target guides_{{{gl::Format::Rgba32F}, {gl::Format::Rgba32F}}};
    gl::Target light_{{{gl::Format::Rgba32F}}};
};

}  // namespace render
