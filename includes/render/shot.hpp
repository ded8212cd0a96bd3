// One exposure of the scene: a ray through each pixel of the scene buffer. Frames are built from shots.
#pragma once

#include "render/lens.hpp"

namespace render {

/// Where the meshes and the works meet, in linear light. Alpha holds a Change.
struct SceneBuffer {
    static constexpr int kBlock = 4;
    enum Layer { kLight, kColours, kNormals, kDepth };

    /// Opaque things also leave their colours and normals, for the spotlights.
    gl::Target surfaces{
        {{gl::Format::Halves, {gl::Filter::Linear}}, {gl::Format::Bytes}, {gl::Format::Bytes}, {gl::Format::Depth}}};
    gl::Target drawn;  ///< its light and depth
    gl::Target depthOnly;

    /// A shader cannot read what it draws into, so the works read these copies.
    gl::Target depthSoFar{{{gl::Format::Depth}}};
    gl::Target lightSoFar{{{gl::Format::Halves}}};
    /// For each block of rays, how far they can all go before any comes near the solid being drawn.
    gl::Target headStart{{{gl::Format::OneFloat}}};

    void resize(glm::ivec2 size);
};

/// How far a pixel's history can be trusted. In the order of the constants in shaders/engine/change.glsl.
enum class Change { None, Gradual, Sudden };

struct Shot : Lens {
    const Frame& frame;
    const SceneBuffer& buffer;
    bool overview = false;  ///< of a picture whose tiles follow, and need what lies outside them

    Shot(const Frame& ofFrame, const SceneBuffer& into, int numbered, std::optional<gl::Region> tile = {});
};

}  // namespace render
