// One exposure of the scene: a ray through each pixel of the scene buffer. Frames are built from shots.
#pragma once

#include "gl/program.hpp"
#include "gl/target.hpp"
#include "render/frame.hpp"

namespace render {

/// Where the meshes and the works meet, in linear light. Alpha holds a Change.
struct SceneBuffer {
    gl::Target drawn{{{gl::Format::Halves, {gl::Filter::Linear}}, {gl::Format::Depth}}};
    /// A shader cannot read what it draws into, so the works read this copy of the depth so far.
    gl::Target depthSoFar{{{gl::Format::Depth}}};
    /// For each block of rays, how far they can all go before any comes near the solid being drawn.
    gl::Target headStart{{{gl::Format::OneFloat}}};

    static constexpr int kBlock = 4;

    void resize(glm::ivec2 size);
};

/// How far a pixel's history can be trusted. In the order of the constants in shaders/engine/change.glsl.
enum class Change { None, Gradual, Sudden };

struct Shot {
    const Frame& frame;
    const SceneBuffer& buffer;
    int number;        ///< in the sequence of jitters and noises
    glm::vec2 jitter;  ///< how far the picture is shifted, in the buffer's pixels
    glm::mat4 worldFromView;
    glm::mat4 clipFromView;  ///< with the jitter
    glm::mat4 clipFromWorld;
    glm::mat4 viewFromClip;

    Shot(const Frame& ofFrame, const SceneBuffer& into, int numbered);

    /// Sets the uniforms of shaders/engine/shot.glsl.
    void describeTo(const gl::Program& program) const;
};

}  // namespace render
