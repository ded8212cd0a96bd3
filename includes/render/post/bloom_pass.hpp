// Bloom: the glow round very bright light. It is blurred at a fixed height, so it is as wide in a picture of any size.
#pragma once

#include "render/view.hpp"

namespace render {

struct BloomUniforms {
    gl::Sampler uBloom;
    float uBloomStrength;
    GL_UNIFORMS(uBloom, uBloomStrength)
};

class BloomPass {
public:
    /// From the whole picture. It draws nothing for a strength of 0, or for a view of numbers.
    void gather(const SceneTarget& scene, float strength);
    /// Gathers a moving picture's bloom. Under a standing camera it may lag, and is gathered in every third frame.
    void keepUp(const SceneTarget& scene, float strength, bool mayLag);
    /// Over a scene that holds display colours.
    void overlay(const SceneTarget& scene) const;
    /// For a pass that adds it in linear light.
    BloomUniforms uniforms() const { return {glow_[0], strength_}; }

private:
    static gl::Target newGlow() { return gl::Target({{gl::Format::Rgba16F, {gl::Filter::Linear}}}); }

    gl::Target glow_ = newGlow();
    gl::Target halfBlurred_ = newGlow();
    float strength_ = 0;
    int age_ = 0;  // frames since it was gathered
};

}  // namespace render
