// Bloom: the glow round very bright light. It is blurred at a fixed height, so it is as wide in a picture of any size.
#pragma once

#include "player/frame/view.hpp"

namespace player {

struct BloomUniforms {
    gl::Sampler uBloom;
    float uBloomStrength;
    GL_UNIFORMS(uBloom, uBloomStrength)
};

class BloomPass {
public:
    /// Gathers bloom from the whole picture. It draws nothing for a strength of 0, or for a view of numbers.
    void gather(const SceneTarget& scene, float strength);
    /// Gathers a moving picture's bloom. Under a standing camera it may lag, and is gathered in every third frame.
    void keepUp(const SceneTarget& scene, float strength, bool mayLag);
    /// Adds the bloom over a scene that holds display colours.
    void overlay(const SceneTarget& scene) const;
    /// The uniforms for a pass that adds the bloom in linear light.
    BloomUniforms uniforms() const { return {bloom_[0], strength_}; }

private:
    static gl::Target newTarget() { return gl::Target({{gl::Format::Rgba16F, {gl::Filter::Linear}}}); }

    gl::Target bloom_ = newTarget();
    gl::Target halfBlurred_ = newTarget();
    float strength_ = 0;
    int age_ = 0;  // frames since it was gathered
};

}  // namespace player
