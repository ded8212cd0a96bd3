// A wavefront of paths, one in each lane of some float textures. Each wave takes every path one segment further, with
// one pass for the meshes and one for each work, so that no shader has to hold more than one work's code.
#pragma once

#include "studio/film/finished.hpp"
#include "studio/photo/photo_meshes.hpp"

namespace studio {

class Wavefront {
public:
    /// The textures of a lane's state, in the order of the outputs in shaders/engine/photo/path.glsl.
    enum Part {
        kOrigins,
        kDirections,
        kThroughputs,
        kLightsAhead,
        kShadowOrigins,
        kShadowDirections,
        kShadowLights,
        kSums
    };

    Wavefront(const player::SceneContents& scene, const PhotoMeshes& meshes, glm::ivec2 lanes);

    /// Finds what each ray meets first.
    void intersect();
    /// Runs the program that turns those events into the next rays and shadow rays, and then traces the shadow rays.
    void scatter(const gl::Program& program, const gl::SetUniforms& uniforms);

    /// Both answers are known to within a few waves.
    bool isFinished() const { return live_.empty(); }
    double pathsEnded() const { return pathsEnded_; }

    const gl::Texture& operator[](Part part) const { return state_[part]; }
    const gl::Texture& visibility() const { return visibility_[0]; }
    /// Draws over the lanes that may still have a ray, with the rays and their events.
    void drawLanes(gl::Draw draw, const gl::SetUniforms& uniforms) const;

private:
    void drawBlocks(gl::Draw draw, bool shadows, const gl::SetUniforms& uniforms) const;
    void traceWorks(bool shadows);
    void retireBlocks();

    const player::SceneContents& scene_;
    const PhotoMeshes& meshes_;
    gl::Target state_, nextState_, events_;
    gl::Target mask_{{{gl::Format::R32F}, {gl::Format::Depth}}};
    gl::Target visibility_{{{gl::Format::Rgba16F}, {gl::Format::Depth}}};
    gl::Target progress_{{{gl::Format::Rgba32F}}};
    std::vector<glm::u8vec4> blockIsLive_;
    std::vector<bool> blockWasIdle_;
    gl::Texture liveBlocks_;
    gl::Rect live_;  // the lanes of all the live blocks
    int waves_ = 0;
    double pathsEnded_ = 0;
};

/// The finest detail, in metres, that a ray resolves in a work's box: a few steps of a float that holds a point of the
/// world.
inline float finestDetailIn(const core::Box& box) { return 5e-7F * (glm::length(box.centre) + box.size()); }

}  // namespace studio
