// A photograph in the making: path tracing from the camera, tile by tile, and light tracing for the spotlights'
// caustics.
#pragma once

#include "studio/photo/photo_lights.hpp"
#include "studio/photo/still.hpp"
#include "studio/photo/wavefront.hpp"

namespace studio {

class PathTracer : core::Pinned {
public:
    /// The works must stay as they are until the photograph is done.
    PathTracer(player::SceneContents scene, Photo photo);

    /// Traces one wave.
    void advance();
    bool isFinished() const { return !cameraPaths_ && (!lightPaths_ || lightPaths_->isFinished()); }
    /// The share of the paths that have ended, from 0 to 1.
    double shareDone() const;

    const player::Frame& frame() const { return frame_; }
    /// The linear light so far, denoised if the frame asks for that and `last` is set.
    const gl::Target& light(bool last);
    /// The pixels' coverage, as of the last call of `light`.
    const gl::Texture& coverage() const { return cameraLight_[1]; }

private:
    void startTile();
    void setPathUniforms(const gl::Program& program, const Wavefront& paths, glm::ivec2 firstLane, int inLane) const;
    void advanceCameraPaths(Wavefront& paths);
    void advanceLightPaths(Wavefront& paths);
    void resolveTile(const Wavefront& paths);

    player::SceneContents scene_;
    const player::Frame& frame_ = scene_.frame;
    Photo photo_;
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

}  // namespace studio
