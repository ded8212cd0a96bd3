// Bloom: the glow round very bright light. It is blurred at a fixed height, so it is as wide in a picture of any size.
#pragma once

#include "player/frame/scheduler.hpp"
#include "player/frame/view.hpp"

namespace player {

class BloomPass {
public:
    /// Gathers bloom from the whole picture. It draws nothing for a strength of 0, or for a view of numbers.
    void gather(const SceneTarget& scene, float strength);
    /// Gathers a moving picture's bloom, which may lag by a few frames while the camera has hardly moved.
    void keepUp(const SceneTarget& scene, float strength, Scheduler& scheduler);
    /// Adds the bloom over a scene that holds display colours.
    void overlay(const SceneTarget& scene) const;
    /// The uniforms for a pass that adds the bloom in linear light.
    gl::SetUniforms uniforms() const { return gl::setting({{"uBloom", bloom_[0]}, {"uBloomStrength", strength_}}); }

private:
    static gl::Target newTarget() { return gl::Target({{gl::Format::Rgba16F, {gl::Filter::Linear}}}); }

    gl::Target bloom_ = newTarget();
    gl::Target halfBlurred_ = newTarget();
    float strength_ = 0;
    View from_{};  // where it was gathered
    CacheJob job_{kBloomSource};
    uint64_t frames_ = 0;
};

}  // namespace player
