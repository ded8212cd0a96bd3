// The targets that the layers use one after another within a frame.
#pragma once

#include "player/lighting/reflection/reflection_probe.hpp"

namespace player {

struct LayerScratch {
    /// One texel for each ray: premultiplied light and coverage, inverse depth, and the mask for the early depth test.
    gl::Target rays{{{gl::Format::Rgba16F}, {gl::Format::R32F}, {gl::Format::Depth}}};
    /// For each block of rays, the distance that its cone has marched.
    gl::Target coneDepth{{{gl::Format::R32F}}};
    /// The scene behind a see-through work, at its rays' spacing: linear light, and metres deep.
    gl::Target backdrop = newBackdrop();
    /// A shader cannot read what it draws into, so a medium is blended with a copy of the scene, in its format.
    std::map<gl::Format, gl::Target> copies;
    gl::Target multisampledHall{{{gl::Format::Rgba16F, {}, 4}, {gl::Format::Depth, {}, 4}}};
    gl::Target resolvedHall{{{gl::Format::Rgba16F}, {gl::Format::Depth}}};  ///< if that one has renderbuffers
    gl::Texture noProbe = ReflectionProbe::newCube(2);

    static gl::Target newBackdrop() {
        return gl::Target({{gl::Format::Rgba16F, {gl::Filter::Linear}}, {gl::Format::R32F}});
    }
};

}  // namespace player
