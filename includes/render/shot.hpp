// One exposure of the scene: a ray through each pixel of the scene buffer. Frames are built from shots.
#pragma once

#include "render/lens.hpp"

namespace render {

/// One more where a side is a power of two, for which llvmpipe would compile every shader that reads it again.
inline glm::ivec2 offPowersOfTwo(glm::ivec2 size) {
    return size + glm::ivec2(glm::equal(size & (size - 1), glm::ivec2(0)));
}

/// Where the meshes and the works meet, in linear light. Alpha holds a Change.
struct SceneBuffer {
    static constexpr int kBlock = 4;
    enum Layer { kLight, kColours, kNormals, kDepth };

    /// Opaque things also leave their colours and normals, for the spotlights.
    gl::Target surfaces{
        {{gl::Format::Rgba16F, {gl::Filter::Linear}}, {gl::Format::Rgba8}, {gl::Format::Rgba8}, {gl::Format::Depth}}};
    gl::Target drawn;  ///< its light and depth
    gl::Target depthOnly;

    /// A shader cannot read what it draws into, so the works read these copies.
    gl::Target depthSoFar{{{gl::Format::Depth}}};
    gl::Target lightSoFar{{{gl::Format::Rgba16F}}};
    /// For each block of rays, how far they can all go before any comes near the solid being drawn.
    gl::Target headStart{{{gl::Format::R32F}}};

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
